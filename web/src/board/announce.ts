import { t, text } from "../i18n";
import type { Briefing, BySeat, Table } from "../transport";
import type { Change } from "./changes";
import { about, type Player } from "./players";
import { giftNews, goalSentences, playName, saidText, weather } from "./words";

interface Scene {
  table: Table;
  briefing: Briefing;
  players: BySeat<Player>;
}

function sentence(change: Change, { table, briefing, players }: Scene): string {
  switch (change.kind) {
    case "picked":
      return about(players[change.seat], "board:announce.picked");
    case "swapped":
      return giftNews(table, players);
    case "took":
      return about(players[change.seat], "board:announce.took", {
        task: goalSentences(briefing)[briefing.goals.length + change.task],
      });
    case "bid":
      return about(players[change.seat], "board:announce.bid", { bid: change.bid });
    case "said":
      return `${players[change.seat].name}: ${saidText(table.seats[change.seat])}`;
    case "rerolled":
      return about(players[change.seat], "board:announce.rerolled");
    case "played":
      return about(players[change.play.seat], "board:announce.played", {
        monkey: playName(change.play),
      });
    case "decided":
      return `${about(players[change.trick.winner], "board:takes")} ${text(change.trick.why)}`;
    case "collected":
    case "flipped":
      return "";
    case "rotated":
      return `${players[change.seat].name}: ${table.seats[change.seat].traits.map((trait) => t(`board:trait.${trait}`)).join(", ")}.`;
    case "goal":
      return `${t(`board:goal.${change.status}`)}: ${goalSentences(briefing)[change.index]}`;
    case "rolled":
      return `${t("board:announce.rolled", { round: table.round })} ${weather(table, briefing)}`.trim();
  }
}

/** What a screen reader is told about these changes. */
export function announcement(found: readonly Change[], scene: Scene): string {
  return found
    .map((change) => sentence(change, scene))
    .filter(Boolean)
    .join(" ");
}
