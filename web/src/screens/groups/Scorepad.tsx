import { useRef, useState } from "preact/hooks";
import { navigate } from "../../app";
import { EndingButton } from "../../chapters/Story";
import {
  changeGroup,
  GroupStanding,
  getGroup,
  getNextGame,
  scoreGame,
  standingIn,
  undoGame,
} from "../../groups";
import { t, text } from "../../i18n";
import {
  type Group,
  isRefusal,
  type Mode,
  type NextGame,
  type ScorepadEntry,
  type Seat,
} from "../../transport";
import {
  Button,
  Card,
  classes,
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
import { NextGameCard } from "./NextGameCard";
import { drawLots, playerName, playerOptions } from "./players";
import { ResultForm } from "./ResultForm";

const SETTLING_MS = 500;

/** Null asks the question again. */
function FirstPlayer({ group, onChoose }: { group: Group; onChoose: (seat: Seat | null) => void }) {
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
        <p class="row">
          <strong>{t("groups:first.starts", { name: playerName(group, group.first) })}</strong>
          <Button variant="quiet" icon="pencil" onClick={() => onChoose(null)}>
            {t("groups:first.change")}
          </Button>
        </p>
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
  if (!latest || !group.can_undo) return null;
  return (
    <Notice
      kind={latest.won ? "success" : "info"}
      action={
        <Button icon="undo" onClick={() => onUndo(latest.key)}>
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
  // The choices live in the address, so that a reload keeps them.
  const standing = standingIn(group, query.get("mode"));
  const { mode } = standing;
  const chosen = Number(query.get("scenario"));
  const choose = (way: Mode, scenario = chosen) =>
    navigate(`/group/${group.id}/scorepad?mode=${way}&scenario=${scenario}`, { replace: true });
  const [settling, setSettling] = useState(0);
  const top = useRef<HTMLDivElement>(null);
  // The form waits for the game that follows the latest entry, so the two are loaded as a pair.
  const loaded = useLoad(
    async () => ({ games: group.games, next: await getNextGame(known, mode, chosen) }),
    [mode, chosen, group.games, group.latest?.key],
  );
  const next = loaded.value?.next;

  /** A change moves things about, so the second half of a double tap could land on anything. */
  async function save(change: Promise<Group>) {
    setSettling((count) => count + 1);
    try {
      show(await change);
    } catch (error) {
      if (isRefusal(error, "stale_game", "cannot_undo")) show(await getGroup(known));
      throw error;
    } finally {
      setTimeout(() => setSettling((count) => count - 1), SETTLING_MS);
    }
  }
  /** Leads the eye and the focus to what the change did. */
  const note = (change: Promise<Group>) => save(change).then(() => top.current?.focus());
  const score = useAction((entry: ScorepadEntry) => note(scoreGame(known, entry)));
  const undo = useAction(async (key: string) => {
    await note(undoGame(known, key));
    toast(t("groups:pad.undone"));
  });
  const start = useAction((first: Seat | null) => save(changeGroup(known, { first })));

  return (
    <Page
      class={classes("group-page", settling > 0 && "pad-settling")}
      title={t("groups:menu.scorepad")}
      back={groupHref(group)}
    >
      <Card title={group.name}>
        {group.games === 0 && <p>{t("groups:pad.intro")}</p>}
        {/* Once play has begun it folds away, so that the rules and the result are in sight. */}
        <details class="pad-mode" open={group.games === 0}>
          <summary>{t("groups:modes.chosen", { mode: t(`groups:modes.${mode}`) })}</summary>
          <ModeChoice {...props} mode={mode} onChange={choose} />
        </details>
        {standing.way.picks_scenario && (
          <ScenarioSelect
            group={group}
            value={chosen || next?.number}
            onChange={(number) => choose(mode, number)}
          />
        )}
        <div class="stack pad-standing" ref={top} tabIndex={-1}>
          <LatestEntry group={group} onUndo={undo.run} />
          <ErrorNotice error={undo.error} />
          <GroupStanding group={standing} />
          {standing.ending && <EndingButton group={standing} campaign={group.campaign.id} />}
        </div>
      </Card>
      <ErrorNotice error={loaded.error} onRetry={loaded.reload} />
      {next && (
        <>
          <NextGameCard atTable group={group} next={withoutOdds(next)}>
            <FirstPlayer group={group} onChoose={start.run} />
            <ErrorNotice error={start.error} />
          </NextGameCard>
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
