import { useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../../../app";
import { errorText, t } from "../../../i18n";
import { Button, Notice, Page, useAction } from "../../../ui";
import { checkScenario } from "../calls";
import { type Draft, saveDraft, useDrafts } from "../drafts";
import { ForTheTable, ScorepadButton } from "../ForTheTable";
import { DraftError, faultOf, whileFaulty } from "../faults";
import { Difficulty } from "../gauge/Difficulty";
import { Gauge } from "../gauge/Gauge";
import { Tuning } from "../gauge/Tuning";
import { useGauge } from "../gauge/useGauge";
import { type Rules, rulesOf } from "../gauge/versions";
import { homeOfDraft, SaveInCampaign } from "../OwnScenario";
import { type Design, edited } from "../scenario";
import { playDesign } from "../sources";
import { useLatest } from "../useLatest";
import { Goals, HouseRules, Tasks } from "./Goals";
import { Keep } from "./Keep";
import { Preview } from "./Preview";
import { Bananas, Naming, OwnOdds } from "./sections";
import { TableRules } from "./TableRules";

/** Changes that come faster than this, as in typing, are undone together. */
const burstMilliseconds = 700;

/** A change that takes away every rule, and leaves the name and story. */
const noRules = (design: Design): Partial<Design> =>
  Object.fromEntries(Object.keys(rulesOf(design)).map((key) => [key, undefined]));

function useEdits(draft: Draft) {
  const [earlier, setEarlier] = useState<Design[]>([]);
  const last = useRef({ time: 0, element: null as Element | null });
  function change(part: Partial<Design>) {
    const now = { time: Date.now(), element: document.activeElement };
    const typing = now.element?.matches("textarea, input:not([type=checkbox], [type=radio])");
    const sameBurst =
      now.element === last.current.element && now.time - last.current.time < burstMilliseconds;
    if (!(typing && sameBurst)) setEarlier([...earlier, draft.design]);
    last.current = now;
    saveDraft({ ...draft, design: edited(draft.design, part) });
  }
  function undo() {
    const design = earlier.at(-1);
    setEarlier(earlier.slice(0, -1));
    if (design) saveDraft({ ...draft, design });
  }
  return { change, undo, canUndo: earlier.length > 0 };
}

function Form({ draft }: { draft: Draft }) {
  const { design } = draft;
  const { change, undo, canUndo } = useEdits(draft);
  const { value: checked, error, fresh, reload } = useLatest(design, checkScenario);
  const play = useAction(playDesign);
  const section = { design, change, fault: faultOf(error) };
  const gauged = useGauge(draft.id, error ? undefined : checked);
  const restore = (rules: Rules) => change({ ...noRules(design), ...rules });
  const forTheTable = Boolean(design.house_rules);
  const unchecked = section.fault ? t("gauge:faulty") : error ? errorText(error) : undefined;
  return (
    <Page
      title={t("editor:title")}
      back={`#${homeOfDraft(draft)?.path ?? "/workshop"}`}
      wide
      class="editor-page"
      actions={
        <>
          <Button icon="undo" label={t("editor:undo")} disabled={!canUndo} onClick={undo} />
          {forTheTable ? (
            <ScorepadButton variant="primary" design={design} />
          ) : (
            <>
              <Button icon="chart" href={`#/workshop/report/${draft.id}`}>
                {t("workshop:report")}
              </Button>
              <Button
                variant="primary"
                icon="play"
                busy={play.busy}
                onClick={() => play.run(design)}
              >
                {t("workshop:play")}
              </Button>
            </>
          )}
        </>
      }
    >
      <DraftError besideForm error={whileFaulty(play.error, error)} />
      <SaveInCampaign draft={draft} refusal={error} />
      <div class="editor">
        <div class="stack">
          <Naming {...section} />
          <Goals {...section} checked={checked} />
          <Tasks {...section} checked={checked} />
          <Bananas {...section} />
          <TableRules {...section} />
          <HouseRules {...section} />
          <OwnOdds {...section} />
        </div>
        <div class="stack editor-side">
          <Difficulty gauged={gauged} onRestore={restore}>
            {forTheTable ? (
              <ForTheTable design={design} />
            ) : (
              <Tuning
                {...{ design, gauged }}
                disabled={Boolean(section.fault)}
                onChange={restore}
              />
            )}
          </Difficulty>
          <Keep draft={draft} refusal={error} />
          <Preview checked={checked} error={error} onRetry={reload} />
        </div>
      </div>
      <Gauge gauged={gauged} stale={!fresh} excuse={forTheTable ? t("gauge:house") : unchecked} />
    </Page>
  );
}

export default function Editor({ params }: ScreenProps) {
  const draft = useDrafts().find(({ id }) => id === params.id);
  if (draft) return <Form key={draft.id} draft={draft} />;
  return (
    <Page title={t("editor:title")} back="#/workshop">
      <Notice>{t("workshop:errors.no_such_draft")}</Notice>
    </Page>
  );
}
