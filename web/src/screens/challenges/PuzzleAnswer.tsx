import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../app";
import { Banana, Monkey } from "../../art";
import { playSound } from "../../board";
import { Celebration } from "../../game/Celebration";
import { rememberOrigin } from "../../game/origin";
import { percent, t, text } from "../../i18n";
import { openRoom, type PuzzleVerdict } from "../../transport";
import { Button, classes, Dialog, ErrorNotice, useAction } from "../../ui";

/** Only what is certain reads as 0% or 100%. */
const chanceText = (chance: number) =>
  percent(Math.min(chance, 1 - chance) < 1e-6 ? chance : Math.min(0.99, Math.max(0.01, chance)));

function Options({ options }: Pick<PuzzleVerdict, "options">) {
  return (
    <ol class="plain-list puzzle-options" aria-label={t("challenges:puzzles.options")}>
      {options.map(({ move, label, chance, chosen }, rank) => (
        <li key={text(label)} class={classes(rank === 0 && "puzzle-best")}>
          <span class="puzzle-piece">
            {"play" in move && <Monkey monkey={move.play} />}
            {(!("play" in move) || move.banana) && <Banana />}
          </span>
          <span>
            {text(label)} {chosen && <span class="badge">{t("challenges:puzzles.yours")}</span>}
            <span class="meter">
              <span style={{ width: `${100 * chance}%` }} />
            </span>
          </span>
          <strong>{chanceText(chance)}</strong>
        </li>
      ))}
    </ol>
  );
}

interface PuzzleAnswerProps {
  id: string;
  verdict: PuzzleVerdict;
  /** The address of what to do next. */
  onwards: string;
  onClose: () => void;
}

/** A wrong move gets its own chance and another try. The answer is shown only if it is asked for. */
export function PuzzleAnswer({ id, verdict, onwards, onClose }: PuzzleAnswerProps) {
  const { right, why, options } = verdict;
  const [told, setTold] = useState(right);
  useEffect(() => playSound(right ? "won" : "refuse"), []);
  const playOut = useAction(async () => {
    const code = await openRoom({ puzzle: id, seats: ["human", "partner", "partner"] }, [
      t("board:you"),
    ]);
    rememberOrigin(code, "puzzles", "#/puzzles");
    navigate(`/room/${code}`);
  });

  if (!told) {
    const chance = chanceText(options.find(({ chosen }) => chosen)?.chance ?? 0);
    return (
      <Dialog title={t("challenges:puzzles.wrong")} onClose={onClose}>
        <p>{t("challenges:puzzles.wrongText", { chance })}</p>
        <Button variant="primary" icon="again" onClick={onClose}>
          {t("challenges:puzzles.again")}
        </Button>
        <Button icon="hint" onClick={() => setTold(true)}>
          {t("challenges:puzzles.tell")}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t(right ? "challenges:puzzles.right" : "challenges:puzzles.answer")}
      onClose={onClose}
      actions={
        <>
          <Button busy={playOut.busy} onClick={() => playOut.run()}>
            {t("challenges:puzzles.playOut")}
          </Button>
          <Button variant="primary" href={onwards}>
            {t("challenges:puzzles.next")}
          </Button>
        </>
      }
    >
      <ErrorNotice error={playOut.error} />
      {right && (
        <div class="end-head">
          <Celebration won />
        </div>
      )}
      {text(why)
        .split("\n")
        .map((line, at) => (
          <p key={line}>{at === 0 ? <strong>{line}</strong> : line}</p>
        ))}
      <Options options={options} />
      <p class="muted">{t("challenges:puzzles.exact")}</p>
    </Dialog>
  );
}
