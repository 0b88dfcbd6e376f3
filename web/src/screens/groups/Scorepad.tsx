import { useRef, useState } from "preact/hooks";
import {
  asMode,
  changeGroup,
  type Group,
  GroupStanding,
  getGroup,
  getNextGame,
  type Mode,
  type NextGame,
  type ScorepadEntry,
  scoreGame,
  undoGame,
} from "../../groups";
import { t, text } from "../../i18n";
import { isRefusal, type Seat } from "../../transport";
import {
  Button,
  Card,
  ErrorNotice,
  Field,
  Notice,
  Page,
  toast,
  useAction,
  useLoad,
} from "../../ui";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";
import { ModeChoice } from "./ModeChoice";
import { drawLots, playerName, playerOptions } from "./players";
import { ResultForm } from "./ResultForm";
import { ScenarioCard } from "./ScenarioCard";

function FirstPlayer({ group, onChoose }: { group: Group; onChoose: (seat: Seat) => void }) {
  return (
    <div aria-live="polite">
      {group.first === null ? (
        <fieldset class="field">
          <legend>{t("groups:first.question")}</legend>
          <div class="row">
            {playerOptions(group).map(({ value, label }) => (
              <Button key={value} onClick={() => onChoose(value)}>
                {label}
              </Button>
            ))}
            <Button icon="dice" onClick={() => onChoose(drawLots())}>
              {t("groups:first.lots")}
            </Button>
          </div>
        </fieldset>
      ) : (
        <strong>{t("groups:first.starts", { name: playerName(group, group.first) })}</strong>
      )}
    </div>
  );
}

interface ScenarioSelectProps {
  group: Group;
  value: number | undefined;
  onChange: (number: number) => void;
}

function ScenarioSelect({ group, value, onChange }: ScenarioSelectProps) {
  return (
    <Field label={t("groups:pad.choose")}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={(e) => onChange(Number(e.currentTarget.value))}
        >
          {group.campaign.scenarios.map(({ number, name }) => (
            <option key={number} value={number}>
              {number}. {text(name)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function LatestEntry({ group, onUndo }: { group: Group; onUndo: (key: string) => void }) {
  const { latest } = group;
  if (!latest?.on_scorepad) return null;
  return (
    <Notice
      kind={latest.won ? "success" : "info"}
      action={
        <Button icon="undo" onClick={(press) => press.detail > 1 || onUndo(latest.key)}>
          {t("groups:pad.undo")}
        </Button>
      }
    >
      {t(latest.won ? "groups:pad.notedWin" : "groups:pad.notedLoss", { number: latest.number })}
    </Notice>
  );
}

/** Real monkeys land as they please. */
function withoutOdds(next: NextGame): NextGame {
  const rules = next.briefing.rules.filter(({ topic }) => topic !== "odds");
  return { ...next, briefing: { ...next.briefing, rules } };
}

/** The rulebook's paper and pen. */
function Scorepad(props: GroupProps) {
  const { known, group, show, query } = props;
  const [mode, setMode] = useState<Mode>(asMode(query.get("mode")) ?? group.mode);
  const [chosen, setChosen] = useState(Number(query.get("scenario")));
  const top = useRef<HTMLDivElement>(null);
  // The form waits for the game that follows the latest entry, so the two are loaded as a pair.
  const loaded = useLoad(
    async () => ({ games: group.games, next: await getNextGame(known, mode, chosen) }),
    [mode, chosen, group.games, group.latest?.key],
  );
  const next = loaded.value?.next;

  /** Saves a change, then leads the eye and the focus to what it did. */
  async function note(change: Promise<Group>) {
    try {
      show(await change);
      top.current?.focus();
    } catch (error) {
      if (isRefusal(error, "stale_game", "cannot_undo")) show(await getGroup(known));
      throw error;
    }
  }
  const score = useAction((entry: ScorepadEntry) => note(scoreGame(known, entry)));
  const undo = useAction(async (key: string) => {
    await note(undoGame(known, key));
    toast(t("groups:pad.undone"));
  });
  const start = useAction((first: Seat) => changeGroup(known, { first }).then(show));

  return (
    <Page class="group-page" title={t("groups:menu.scorepad")} back={groupHref(group)}>
      <Card title={group.name}>
        {group.games === 0 && <p>{t("groups:pad.intro")}</p>}
        {/* Once play has begun it folds away, so that the rules and the result are in sight. */}
        <details class="pad-mode" open={group.games === 0}>
          <summary>{t("groups:modes.chosen", { mode: t(`groups:modes.${mode}`) })}</summary>
          <ModeChoice {...props} mode={mode} onChange={setMode} />
        </details>
        {mode === "single" && (
          <ScenarioSelect group={group} value={chosen || next?.number} onChange={setChosen} />
        )}
        <div class="stack pad-standing" ref={top} tabIndex={-1}>
          <LatestEntry group={group} onUndo={undo.run} />
          <ErrorNotice error={undo.error} />
          <GroupStanding group={group.modes[mode]} />
        </div>
      </Card>
      <ErrorNotice error={loaded.error} onRetry={loaded.reload} />
      {next && (
        <>
          <ScenarioCard group={group} next={withoutOdds(next)}>
            <FirstPlayer group={group} onChoose={start.run} />
            <ErrorNotice error={start.error} />
          </ScenarioCard>
          <ResultForm
            key={`${loaded.value?.games} ${next.mode} ${next.number}`}
            group={group}
            next={next}
            busy={score.busy || loaded.value?.games !== group.games}
            onResult={score.run}
          />
        </>
      )}
      <ErrorNotice error={score.error} />
      <div class="row group-asides">
        <Button variant="quiet" icon="people" href={groupHref(group, "/settings")}>
          {t("groups:pad.names")}
        </Button>
        <Button variant="quiet" icon="history" href={groupHref(group, "/games")}>
          {t("groups:games.title")}
        </Button>
      </div>
    </Page>
  );
}

export default groupScreen(Scorepad);
