import { type Caption, type GameState, giftNews, moveName, type Player, playName } from "../board";
import { errorText, percent, t, text } from "../i18n";
import type { BySeat, Move, PlayOption } from "../transport";
import type { MovePicker } from "./useTurn";

function forecast({ table }: GameState, { winning }: PlayOption): string {
  if (table.trick.length === 0) return t("game:forecast.leads");
  if (winning === null) return t("game:forecast.unknown");
  if (!winning) return t("game:forecast.loses");
  return t(table.trick.length === 2 ? "game:forecast.wins" : "game:forecast.winning");
}

const taskOf = ({ briefing }: GameState, move: Move | null) =>
  move && "take" in move && move.take !== "nothing" ? briefing.tasks[move.take] : undefined;

function receiver({ table, seat }: GameState, players: BySeat<Player>) {
  return players[table.seats[seat ?? 0].pass?.to ?? 0].name;
}

/** Why a move is about to make itself. */
export function forcedPrompt({ table }: GameState): Caption | undefined {
  if (table.phase === "draft") return { title: t("game:lastTask") };
  if (table.phase === "pass") return { title: t("game:oneColour") };
  if (!table.forced || !("play" in table.forced.move)) return undefined;
  return { title: t("game:forced"), detail: text(table.blocked[0]?.why) };
}

/** What the move that is waiting to be confirmed would do. */
function preview(state: GameState, turn: MovePicker, players: BySeat<Player>): Caption | undefined {
  const { move } = turn.choice;
  const [option, task] = [turn.forecastOf(move), taskOf(state, move)];
  if (task) return { title: `${text(task.name)}:`, detail: text(task.text) };
  if (move && "pass" in move) {
    const monkey = t(`board:pass.${move.pass}`);
    return { title: t("game:passing", { monkey, name: receiver(state, players) }) };
  }
  if (option && move && "play" in move) {
    const name = playName({ ...move, monkey: option.turned ?? move.play, trump: option.trump });
    return { title: `${name}.`, detail: forecast(state, option) };
  }
  return turn.chosen?.question ? { title: text(turn.chosen.question) } : undefined;
}

function question({ table, legal }: GameState): string {
  const may = (key: string) => legal.some((move) => Object(move)[key]);
  if (table.phase === "draft" && table.tasks.length === 1) return "volunteer";
  if (table.phase === "talk" && !table.signals) return may("tell") ? "tell" : "show";
  return may("banana") ? "trump" : table.phase;
}

/** What the line above the hand tells a player whose turn it is. */
export function turnPrompt(
  state: GameState,
  turn: MovePicker,
  players: BySeat<Player>,
  guidance?: string,
): Caption {
  const { blocked, hint, error } = turn.choice;
  if (turn.lineIsBack) return { title: t("game:yourTurn"), detail: t("common:lineIsBack") };
  if (error) return { title: errorText(error) };
  if (blocked) return { title: t("game:blocked"), detail: text(blocked) };
  if (hint) {
    const chance = t("game:hint.chance", { chance: percent(hint.chance) });
    const task = taskOf(state, hint.move);
    const move = task ? text(task.name) : moveName(hint.move, hint.name);
    return { title: t("game:hint.title", { move }), detail: `${text(hint.why)} ${chance}` };
  }
  const usual = t(`game:ask.${question(state)}`, { name: receiver(state, players) });
  const asked = guidance ?? (text(state.table.bidding) || usual);
  const news = state.table.phase === "draft" ? giftNews(state.table, players) : "";
  return (
    preview(state, turn, players) ?? {
      title: t("game:yourTurn"),
      detail: `${news} ${asked}`.trim(),
    }
  );
}
