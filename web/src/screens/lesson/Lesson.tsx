import { useEffect } from "preact/hooks";
import { navigate } from "../../app";
import { Game, type GameActions, type GameProps } from "../../game";
import { learn, lesson, noteLesson, skipLesson } from "../../game/learnt";
import { TipCard } from "../../game/TipCard";
import { ideaTip, type Tip } from "../../game/tips";
import { pathOnwards, soloGroup } from "../../groups/play";
import { t } from "../../i18n";
import { useStore } from "../../settings";
import { getReplay, seatActions } from "../../transport";
import { Button, ErrorNotice, Loading, Page, useAction, useLoad } from "../../ui";
import { LEARNER, ROUNDS, recordAfter } from "./script";
import { asRoom, roundOf, taskAt } from "./state";

/** An idea is learnt by being on the screen. */
function Card({ tip, onSkip }: { tip: Tip; onSkip: () => void }) {
  useEffect(() => learn(tip.id), [tip.id]);
  return <TipCard tip={tip} onSkip={onSkip} />;
}

/** A practice on a set deal, which counts for no group and leads into the campaign. */
export default function Lesson() {
  const { plays } = useStore(lesson);
  const game = useLoad(async () => asRoom(await getReplay(recordAfter(plays), LEARNER)), [plays]);
  const leave = useAction(async () =>
    navigate(await pathOnwards(await soloGroup()), { replace: true }),
  );

  const state = game.value;
  // The hand goes at once, so that no monkey is chosen from a game that is being left.
  if (!state || leave.busy || leave.error) {
    const error = leave.error ?? game.error;
    return (
      <Page title={t("lesson:title")}>
        <ErrorNotice error={error} onRetry={leave.error ? leave.run : game.reload} />
        {!error && <Loading />}
      </Page>
    );
  }

  const move: GameActions["move"] = async (_, made) => {
    if (!("play" in made)) return;
    const chosen = [...plays.slice(0, state.table.tricks.length), made.play];
    noteLesson({ plays: chosen, ...(chosen.length === ROUNDS.length && { ended: "finished" }) });
  };
  const skip = () => {
    skipLesson();
    leave.run();
  };
  const guide: GameProps["guide"] = {
    task: taskAt,
    note(table, yourTurn) {
      const { idea, later } = roundOf(table);
      const tip = ideaTip(later && (yourTurn || table.trick.length > 0) ? later : idea);
      return { tip, card: <Card tip={tip} onSkip={skip} /> };
    },
  };
  return (
    <Game
      state={state}
      actions={{ ...seatActions(state.code, undefined), move, hint: undefined }}
      guide={guide}
      endExtras={
        <>
          <p class="end-wide muted">{t("lesson:done")}</p>
          <Button class="end-wide" variant="primary" icon="next" onClick={() => leave.run()}>
            {t("lesson:onwards")}
          </Button>
        </>
      }
    />
  );
}
