import { useState } from "preact/hooks";
import { BriefingView, scenarioTitle } from "../../board";
import { playAlone } from "../../game/start";
import { HouseRulesNotice, hasHouseRules } from "../../groups";
import { t } from "../../i18n";
import { type ListedScenario, type Seat, transport } from "../../transport";
import { Button, Choice, Dialog, ErrorNotice, useAction } from "../../ui";

/** Who leads, so that the person in seat 0 has each place. */
const leaders = { first: 0, second: 2, third: 1, lots: "lots" } as const;

/** A scenario's goals and rules, the place to play it from, and who with. */
export function Details({ listed, onClose }: { listed: ListedScenario; onClose: () => void }) {
  const { number, briefing } = listed;
  const [first, setFirst] = useState<Seat | "lots">(leaders.first);
  const play = useAction(() => playAlone({ scenario: number, first }));
  const table = `scenario=${number}&first=${first}`;
  const actions = (
    <>
      <Button variant="primary" icon="play" busy={play.busy} onClick={() => play.run()}>
        {t("scenarios:alone")}
      </Button>
      <Button href={`#/pass?${table}`}>{t("scenarios:pass")}</Button>
      {transport.sharesRooms && (
        <Button href={`#/together?${table}`}>{t("scenarios:together")}</Button>
      )}
    </>
  );
  if (hasHouseRules(briefing)) {
    return (
      <Dialog title={scenarioTitle(briefing, number)} onClose={onClose}>
        <BriefingView full briefing={briefing} />
        <HouseRulesNotice scenario={number} />
      </Dialog>
    );
  }
  return (
    <Dialog title={scenarioTitle(briefing, number)} onClose={onClose} actions={actions}>
      <div class="scenario-place">
        <Choice<Seat | "lots">
          label={t("scenarios:place.label")}
          options={Object.entries(leaders).map(([place, value]) => ({
            value,
            label: t(`scenarios:place.${place}`),
          }))}
          value={first}
          onChange={setFirst}
        />
      </div>
      <BriefingView briefing={briefing} />
      <ErrorNotice error={play.error} />
    </Dialog>
  );
}
