import { type Caption, type GameState, moveName } from "../board";
import { errorText, percent, t, text } from "../i18n";
import { type MovePicker, sameMove } from "./useTurn";

function forecast({ table }: GameState, { choice }: MovePicker): string {
  if (table.trick.length === 0) return t("game:forecast.leads");
  const winning = table.options.find(({ move }) => sameMove(move, choice.move))?.winning ?? null;
  if (winning === null) return t("game:forecast.unknown");
  if (!winning) return t("game:forecast.loses");
  return t(table.trick.length === 2 ? "game:forecast.wins" : "game:forecast.winning");
}

/** Why a monkey is about to play itself. */
export function forcedPrompt({ table }: GameState): Caption | undefined {
  if (!table.forced || !("play" in table.forced.move)) return undefined;
  return { title: t("game:forced"), detail: text(table.blocked[0]?.why) };
}

/** What the line above the hand tells a player whose turn it is. */
export function turnPrompt(state: GameState, turn: MovePicker, task?: string): Caption {
  const { move, blocked, hint, error } = turn.choice;
  if (turn.lineIsBack) return { title: t("game:yourTurn"), detail: t("common:lineIsBack") };
  if (error) return { title: errorText(error) };
  if (blocked) return { title: t("game:blocked"), detail: text(blocked) };
  if (hint) {
    const chance = t("game:hint.chance", { chance: percent(hint.chance) });
    const title = t("game:hint.title", { move: moveName(hint.move, hint.name) });
    return { title, detail: `${text(hint.why)} ${chance}` };
  }
  if (move && "play" in move) return { title: `${moveName(move)}.`, detail: forecast(state, turn) };
  if (turn.chosen?.question) return { title: text(turn.chosen.question) };
  const mayTrump = state.legal.some((option) => "play" in option && option.banana);
  const { phase, signals } = state.table;
  const question = phase === "talk" && !signals ? "show" : phase;
  return {
    title: t("game:yourTurn"),
    detail: task ?? t(`game:ask.${mayTrump ? "trump" : question}`),
  };
}
