import "./scenarios.css";
import { useState } from "preact/hooks";
import { BriefingView, RuleArt, scenarioTitle } from "../../board";
import { playAlone } from "../../game/start";
import { t, text } from "../../i18n";
import { getScenarios, type ListedScenario, transport } from "../../transport";
import { Button, Dialog, ErrorNotice, Loading, Page, useAction, useLoad } from "../../ui";

function Details({ listed, onClose }: { listed: ListedScenario; onClose: () => void }) {
  const { number, briefing } = listed;
  const play = useAction(() => playAlone({ scenario: number }));
  const actions = (
    <>
      <Button href={`#/pass?scenario=${number}`}>{t("scenarios:pass")}</Button>
      {transport.sharesRooms && (
        <Button href={`#/together?scenario=${number}`}>{t("scenarios:together")}</Button>
      )}
      <Button variant="primary" icon="play" busy={play.busy} onClick={() => play.run()}>
        {t("scenarios:alone")}
      </Button>
    </>
  );
  return (
    <Dialog title={scenarioTitle(briefing, number)} onClose={onClose} actions={actions}>
      <BriefingView briefing={briefing} />
      <ErrorNotice error={play.error} />
    </Dialog>
  );
}

function Entry({
  listed: { number, briefing, quick },
  onOpen,
}: {
  listed: ListedScenario;
  onOpen: () => void;
}) {
  return (
    <button type="button" class="button scenario" onClick={onOpen}>
      <span class="scenario-number">{number}</span>
      <strong>{text(briefing.name)}</strong>
      <span class="scenario-goal muted">
        {briefing.goals.map((goal) => text(goal.text)).join(" ")}
      </span>
      <span class="scenario-rules row">
        {[...new Set(briefing.rules.map((rule) => rule.topic))].map((topic) => (
          <RuleArt key={topic} topic={topic} />
        ))}
        {quick && <span class="badge">{t("scenarios:quick")}</span>}
      </span>
    </button>
  );
}

export default function Scenarios() {
  const { value: scenarios, error, reload } = useLoad(getScenarios, []);
  const [chosen, choose] = useState<ListedScenario | null>(null);
  const quick = scenarios?.find((listed) => listed.quick);
  const playQuick = useAction(() => playAlone({ scenario: quick?.number }));
  const actions = quick && (
    <Button variant="primary" icon="play" busy={playQuick.busy} onClick={() => playQuick.run()}>
      {t("scenarios:quick")}
    </Button>
  );
  return (
    <Page wide title={t("scenarios:title")} actions={actions}>
      <p class="muted">{t("scenarios:ours")}</p>
      <ErrorNotice error={error} onRetry={reload} />
      <ErrorNotice error={playQuick.error} />
      {!scenarios && !error && <Loading />}
      <div class="grid">
        {scenarios?.map((listed) => (
          <Entry key={listed.number} listed={listed} onOpen={() => choose(listed)} />
        ))}
      </div>
      {chosen && <Details listed={chosen} onClose={() => choose(null)} />}
    </Page>
  );
}
