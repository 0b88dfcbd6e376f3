import { type Caption, monkeyName, type Player } from "../../board";
import { t, text } from "../../i18n";
import type { BySeat, GameEvent, Replay, Table } from "../../transport";

function eventText(event: GameEvent | null, table: Table, players: BySeat<Player>): string {
  if (!event) return t("replay:events.start");
  if ("deal" in event) return t("replay:events.deal");
  if ("roll" in event) return t("replay:events.roll", { round: table.round });
  const { name } = players[event.seat];
  if ("bid" in event) return t("replay:events.bid", { name, count: event.bid });
  if ("say" in event)
    return t(`replay:events.${event.say === "?" ? "unheard" : event.say}`, { name });
  if ("show" in event) return t("replay:events.show", { name });
  if ("reroll" in event) return t("replay:events.reroll", { name });
  return t(event.banana ? "replay:events.trump" : "replay:events.play", {
    name,
    monkey: monkeyName(event.play),
  });
}

/** What happened in a step, told from its frame alone so that it says no more than was seen. */
export function stepCaption(
  { frames, result }: Replay,
  step: number,
  players: BySeat<Player>,
): Caption {
  const { event, table } = frames[step] as Replay["frames"][number];
  const details: string[] = [];
  const trick = table.tricks.at(-1);
  if (trick && event && "play" in event && table.trick.length === 0) {
    details.push(t("replay:events.trick", { name: players[trick.winner].name }), text(trick.why));
  }
  if (step === frames.length - 1 && result !== "unfinished")
    details.push(t(`replay:events.${result}`));
  return { title: eventText(event, table, players), detail: details.join(" ") };
}
