import { useState } from "preact/hooks";
import {
  addOwnScenario,
  defaultGroup,
  getGroup,
  getOwnCampaign,
  knownGroup,
  useKnownGroups,
} from "../../groups";
import { t } from "../../i18n";
import { Button, Dialog, Notice, useAction } from "../../ui";
import { checkScenario } from "./calls";
import { GroupSelect } from "./controls";
import { sameDesign } from "./drafts";
import { DraftError } from "./faults";
import type { Design } from "./scenario";

interface Added {
  id: string;
  name: string;
  number: number;
  /** Whether the group plays its own campaign now. */
  played: boolean;
}

export function CampaignDialog({ design, onClose }: { design: Design; onClose: () => void }) {
  const groups = useKnownGroups();
  const [id, setId] = useState(groups[0]?.id);
  const [added, setAdded] = useState<Added>();
  const forTheTable = Boolean(design.house_rules);
  const add = useAction(async () => {
    const group = (groups.length > 1 && knownGroup(id)) || (await defaultGroup()).known;
    const { scenario } = await checkScenario(design);
    // Coming back for its scorepad makes no second copy.
    const held = forTheTable ? (await getOwnCampaign(group)).scenarios : [];
    const number =
      held.find((own) => sameDesign(own.scenario as Design, scenario))?.number ??
      (await addOwnScenario(group, design)).scenarios.length;
    setAdded({ id: group.id, name: group.name, number, played: (await getGroup(group)).plays_own });
  });
  const scorepad = added?.played && forTheTable && (
    <Button
      variant="primary"
      icon="scorepad"
      href={`#/group/${added.id}/scorepad?mode=single&scenario=${added.number}`}
    >
      {t("house:open")}
    </Button>
  );
  const actions = added ? (
    <>
      {scorepad}
      <Button
        variant={scorepad ? "secondary" : "primary"}
        icon="map"
        href={`#/group/${added.id}/campaign`}
      >
        {t("editor:campaign.open")}
      </Button>
    </>
  ) : (
    <Button variant="primary" icon="plus" busy={add.busy} onClick={add.run}>
      {t("editor:campaign.add")}
    </Button>
  );
  return (
    <Dialog title={t("editor:keep.campaign")} onClose={onClose} actions={actions}>
      <p>{t(forTheTable ? "house:campaign" : "editor:campaign.text")}</p>
      {added ? (
        <Notice kind="success">{t("editor:campaign.added", { ...added })}</Notice>
      ) : (
        <GroupSelect value={id} onChange={setId} />
      )}
      <DraftError error={add.error} />
    </Dialog>
  );
}
