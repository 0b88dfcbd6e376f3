import { navigate } from "../app";
import { t } from "../i18n";
import type { Briefing, GroupSummary } from "../transport";
import { Button, ErrorNotice, Notice, useAction } from "../ui";
import { knownGroup } from "./device";
import { usualGroup } from "./play";

export const hasHouseRules = ({ rules }: Briefing) => rules.some(({ topic }) => topic === "house");

interface HouseRulesProps {
  /** The group and its way to play. Without one, the scenario is of the usual campaign. */
  group?: Pick<GroupSummary, "id" | "mode"> | null;
  scenario?: number | null;
  /** It follows the game that is on the screen. */
  next?: boolean;
}

/** Says why a scenario is not played on screen, and leads to its scorepad. */
export function HouseRulesNotice({ group, scenario, next }: HouseRulesProps) {
  const open = useAction(async () => {
    const { id, mode } = group ?? { id: (await usualGroup()).known.id, mode: "single" };
    navigate(`/group/${id}/scorepad?mode=${mode}&scenario=${scenario ?? 0}`);
  });
  // A guest's phone does not hold the group.
  const held = !group || knownGroup(group.id);
  return (
    <div class="stack">
      <Notice>
        {t(next ? "house:whyNext" : "house:why")} {!held && t("house:askHost")}
      </Notice>
      {held && (
        <Button variant="primary" icon="scorepad" busy={open.busy} onClick={open.run}>
          {t("house:open")}
        </Button>
      )}
      <ErrorNotice error={open.error} />
    </div>
  );
}
