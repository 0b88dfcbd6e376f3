import { t, text } from "../i18n";
import type { Briefing, BySeat, Table } from "../transport";
import type { Change } from "./changes";
import { about, type Player } from "./players";
import { playName } from "./words";

interface Scene {
  table: Table;
  briefing: Briefing;
  players: BySeat<Player>;
}

function sentence(change: Change, { table, briefing, players }: Scene): string {
  switch (change.kind) {
    case "bid":
      return about(players[change.seat], "board:announce.bid", { bid: change.bid });
    case "said":
      return `${players[change.seat].name}: ${saidText(change.said)}`;
    case "rerolled":
      return about(players[change.seat], "board:announce.rerolled");
    case "played": {
      const { seat, monkey, banana } = change.play;
      return about(players[seat], "board:announce.played", { monkey: playName(monkey, banana) });
    }
    case "decided":
      return `${about(players[change.trick.winner], "board:takes")} ${text(change.trick.why)}`;
    case "collected":
      return "";
    case "goal":
      return `${t(`board:goal.${change.status}`)}: ${text(briefing.goals[change.index]?.text)}`;
    case "rolled":
      return t("board:announce.rolled", { round: table.round });
  }
}

/** What a seat said in the talk, as its speech bubble has it. */
export const saidText = (said: string) => t(`board:said.${said === "?" ? "unheard" : said}`);

/** What a screen reader is told about these changes. */
export function announcement(found: readonly Change[], scene: Scene): string {
  return found
    .map((change) => sentence(change, scene))
    .filter(Boolean)
    .join(" ");
}
