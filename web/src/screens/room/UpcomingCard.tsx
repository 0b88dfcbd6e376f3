import { BriefingView, scenarioTitle } from "../../board";
import { t } from "../../i18n";
import type { RoomState } from "../../transport";
import { Card } from "../../ui";

/** What the room is about to play, to read while the others arrive. */
export function UpcomingCard({
  state: { briefing, number, group, challenge },
}: {
  state: RoomState;
}) {
  return (
    <Card title={scenarioTitle(briefing, number)}>
      {group && (
        <p class="muted">
          {t("room:forGroup", { name: group.name, mode: t(`groups:modes.${group.mode}`) })}
        </p>
      )}
      {challenge && (
        <p class="muted">
          {t("room:forGroup", {
            name: challenge.name,
            mode: t(`challenges:${challenge.kind}.title`),
          })}
        </p>
      )}
      <BriefingView briefing={briefing} />
    </Card>
  );
}
