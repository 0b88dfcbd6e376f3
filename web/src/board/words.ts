import { parseMonkey } from "../art";
import { t, text } from "../i18n";
import type { Briefing, BySeat, Monkey, Move, Table, Text } from "../transport";
import { about, type Player } from "./players";

/** "Brown monkey, on its side". */
export function monkeyName(monkey: Monkey): string {
  const { fur, pose } = parseMonkey(monkey);
  if (!fur) return t("board:monkey.hidden");
  return t(`board:monkey.${fur}`, { pose: t(`board:pose.${pose ?? "hidden"}`) });
}

export function playName(monkey: Monkey, banana?: boolean): string {
  return banana ? t("board:monkey.trump", { monkey: monkeyName(monkey) }) : monkeyName(monkey);
}

/** A move in a few words, for a hint or a review. Any but a play goes by the name it came with. */
export function moveName(move: Move, name?: Text): string {
  if ("play" in move) return playName(move.play, move.banana);
  return name ? text(name) : "";
}

/** "5. Fair shares", or the name alone outside the campaign. */
export function scenarioTitle(briefing: Briefing, number: number | null): string {
  return number === null ? text(briefing.name) : `${number}. ${text(briefing.name)}`;
}

export interface Caption {
  title: string;
  detail?: string;
}

/** What is happening at the table, in a line and perhaps its reason. */
export function caption(table: Table, players: BySeat<Player>): Caption {
  if (table.to_move !== null) {
    const player = players[table.to_move];
    const rerolled = table.seats[table.to_move].rerolls > 0;
    return {
      title: about(player, rerolled ? "board:announce.rerolled" : `board:turn.${table.phase}`),
    };
  }
  const last = table.tricks.at(-1);
  if (!last) return { title: t("board:rolling") };
  return { title: about(players[last.winner], "board:takes"), detail: text(last.why) };
}
