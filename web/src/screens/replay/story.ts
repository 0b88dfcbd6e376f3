import { type Caption, monkeyName, type Player, playName } from "../../board";
import { t, text } from "../../i18n";
import type { Briefing, BySeat, GameEvent, Replay, Table } from "../../transport";

function eventText(
  event: GameEvent | null,
  table: Table,
  players: BySeat<Player>,
  briefing: Briefing,
): string {
  if (!event) return t("replay:events.start");
  if ("deal" in event) return t("replay:events.deal");
  if ("roll" in event) return t("replay:events.roll", { round: table.round });
  const { name } = players[event.seat];
  if ("pass" in event) {
    return t("replay:events.pass", {
      name,
      monkey: t(`board:pass.${event.pass === "?" ? "hidden" : event.pass}`),
    });
  }
  if ("take" in event) {
    if (event.take === "nothing") return t("replay:events.decline", { name });
    return t("replay:events.take", { name, task: text(briefing.tasks[event.take]?.name) });
  }
  if ("tell" in event) {
    if (event.tell === "?") return t("replay:events.unheard", { name });
    return t("replay:events.tell", {
      name,
      words: text(table.seats[event.seat].tells?.made.at(-1)?.text),
    });
  }
  if ("bid" in event) return t("replay:events.bid", { name, count: event.bid });
  if ("say" in event)
    return t(`replay:events.${event.say === "?" ? "unheard" : event.say}`, { name });
  if ("show" in event) return t("replay:events.show", { name });
  if ("reroll" in event) return t("replay:events.reroll", { name });
  const plays = table.trick.length > 0 ? table.trick : table.tricks.at(-1)?.plays;
  const laid = plays?.at(-1);
  if (laid && (laid.turn || (laid.trump && !laid.banana))) {
    return t("replay:events.play", { name, monkey: playName(laid) });
  }
  return t(event.banana ? "replay:events.trump" : "replay:events.play", {
    name,
    monkey: monkeyName(event.play),
  });
}

/** What happened in a step, told from its frame alone so that it says no more than was seen. */
export function stepCaption(
  { frames, result, briefing }: Replay,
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
  return { title: eventText(event, table, players, briefing), detail: details.join(" ") };
}
