import "./scenarios.css";
import { useState } from "preact/hooks";
import { RuleArt } from "../../board";
import { Scene } from "../../chapters/scenes/Scene";
import { playAlone } from "../../game/start";
import { hasHouseRules } from "../../groups";
import { t, text } from "../../i18n";
import { getChapters, getScenarios, type ListedScenario } from "../../transport";
import { Button, ErrorNotice, Loading, Page, useAction, useLoad } from "../../ui";
import { Details } from "./Details";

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
        {[...briefing.goals, ...briefing.tasks].map((goal) => text(goal.text)).join(" ")}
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

/** The campaign's scenarios under their chapters. Those before any chapter have no title. */
async function loadShelves() {
  const [chapters, scenarios] = await Promise.all([getChapters(), getScenarios()]);
  const starts = [...new Set([1, ...chapters.map((chapter) => chapter.starts_at)])];
  return starts.map((start, index) => ({
    chapter: chapters.find((chapter) => chapter.starts_at === start),
    scenarios: scenarios.slice(start - 1, (starts[index + 1] ?? Infinity) - 1),
  }));
}

export default function Scenarios() {
  const { value: shelves, error, reload } = useLoad(loadShelves, []);
  const [chosen, choose] = useState<ListedScenario | null>(null);
  const quick = shelves?.flatMap((shelf) => shelf.scenarios).find((listed) => listed.quick);
  const playQuick = useAction(async () =>
    quick && hasHouseRules(quick.briefing) ? choose(quick) : playAlone({ scenario: quick?.number }),
  );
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
      {!shelves && !error && <Loading />}
      {shelves?.map(({ chapter, scenarios }, index) => (
        <div key={index} class="stack scenario-chapter">
          {chapter && (
            <div class="scenario-banner">
              <Scene of={chapter.art} />
              <header class="stack">
                <h2>{text(chapter.title)}</h2>
                {chapter.story && <p class="story">{text(chapter.story)}</p>}
              </header>
            </div>
          )}
          <div class="grid scenario-shelf">
            {scenarios.map((listed) => (
              <Entry key={listed.number} listed={listed} onOpen={() => choose(listed)} />
            ))}
          </div>
        </div>
      ))}
      {chosen && <Details listed={chosen} onClose={() => choose(null)} />}
    </Page>
  );
}
