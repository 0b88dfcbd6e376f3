import { useMemo, useState } from "preact/hooks";
import { Portrait } from "../../art";
import type { GameState } from "../../board";
import { answerPuzzle, getPuzzle, getPuzzles } from "../../challenges/calls";
import { Game, type GameActions } from "../../game";
import { t } from "../../i18n";
import { type PuzzleVerdict, type RoomState, seatActions } from "../../transport";
import { Button, Page, useLoad } from "../../ui";
import { type ChallengeProps, forGroup, Waiting } from "./forGroup";
import { PuzzleAnswer } from "./PuzzleAnswer";
import { nextPuzzle, numbered, puzzleName } from "./shelves";

function named(state: RoomState, title: string): GameState {
  // Already in the language in use, whichever key is read.
  const briefing = { ...state.briefing, name: { en: title, "pt-BR": title } };
  return { ...state, briefing, names: [t("board:you"), "partner", "partner"] } as GameState;
}

function Puzzle({ known, params: { puzzle: id = "" } }: ChallengeProps) {
  const { value, ...loading } = useLoad(
    () => Promise.all([getPuzzle(id), getPuzzles(known).then(numbered)]),
    [id],
  );
  const [verdict, setVerdict] = useState<PuzzleVerdict | null>(null);
  const [tries, setTries] = useState(0);
  const [puzzle, all = []] = value ?? [];
  const listed = all.find((each) => each.id === id);
  const state = useMemo(() => puzzle && listed && named(puzzle.state, puzzleName(listed)), [value]);
  if (!puzzle || !state) {
    return (
      <Page title={t("challenges:puzzles.title")} back="#/puzzles">
        <Waiting {...loading} />
      </Page>
    );
  }

  const move: GameActions["move"] = async (_, made) =>
    setVerdict(await answerPuzzle(known, id, made));
  const card = (
    <section class="tip" aria-label={t("challenges:puzzles.title")}>
      <Portrait of="momo" />
      <p>{t("challenges:puzzles.task")}</p>
    </section>
  );
  const next = nextPuzzle(all, id);
  return (
    <>
      <Game
        key={tries}
        state={state}
        actions={{ ...seatActions(state.code, undefined), move, hint: undefined }}
        handedOver={{ unseenRoll: false }}
        guide={{ task: () => undefined, note: () => ({ card }) }}
        toolbar={
          <Button variant="quiet" icon="list" href="#/puzzles" label={t("game:backTo.puzzles")} />
        }
      />
      {verdict && (
        <PuzzleAnswer
          id={id}
          verdict={verdict}
          onwards={next ? `#/puzzle/${next.id}` : "#/puzzles"}
          onClose={() => {
            setVerdict(null);
            setTries(tries + 1);
          }}
        />
      )}
    </>
  );
}

export default forGroup("challenges:puzzles.title", Puzzle);
