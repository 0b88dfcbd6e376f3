import { parseMonkey } from "../art";
import { t, text } from "../i18n";
import type {
  Briefing,
  BySeat,
  Monkey,
  Move,
  Play,
  Seat,
  Table,
  TableSeat,
  Text,
} from "../transport";
import { giftTo, swapped } from "./pass";
import { about, type Player } from "./players";

/** "Brown monkey, on its side". */
export function monkeyName(monkey: Monkey): string {
  const { fur, pose } = parseMonkey(monkey);
  if (!fur) return t("board:monkey.hidden");
  return t(`board:monkey.${fur}`, { pose: t(`board:pose.${pose ?? "hidden"}`) });
}

/** A monkey as it counts on the table. */
export function playName(play: Pick<Play, "monkey"> & Partial<Play>): string {
  const name = monkeyName(play.monkey);
  const monkey = play.turn ? t("board:monkey.turned", { monkey: name }) : name;
  return play.banana || play.trump ? t("board:monkey.trump", { monkey }) : monkey;
}

/** A move in a few words, for a hint or a review. Any but a plain play goes by the name it came with. */
export function moveName(move: Move, name?: Text): string {
  if ("play" in move && !move.turn) return playName({ monkey: move.play, banana: move.banana });
  return name ? text(name) : "";
}

/** "5. Fair shares", or the name alone outside the campaign. */
export function scenarioTitle(briefing: Briefing, number: number | null): string {
  return number === null ? text(briefing.name) : `${number}. ${text(briefing.name)}`;
}

/** What a seat has just said, as its speech bubble has it. */
export function saidText({ said, tells, declined }: TableSeat): string {
  if (declined) return t("board:said.declined");
  if (said === "tell") return text(tells?.made.at(-1)?.text);
  return said ? t(`board:said.${said === "?" ? "unheard" : said}`) : "";
}

/** "Momo passed you a white monkey.", if the viewer knows what `to` was passed. */
export function giftText(table: Table, to: Seat, players: BySeat<Player>): string {
  const gift = giftTo(table, to);
  if (!gift) return "";
  const [giver, taker] = [players[gift.from], players[to]];
  const monkey = t(`board:pass.${gift.colour}`);
  const way = taker.you ? "got" : giver.you ? "gave" : "seen";
  return t(`board:pass.${way}`, { from: giver.name, to: taker.name, monkey });
}

/** What the person at this screen was passed, until the draft has news of its own. */
export function giftNews(table: Table, players: BySeat<Player>): string {
  if (!swapped(table) || table.tasks.some(({ taker }) => taker !== null)) return "";
  const own = players.findIndex(({ you }) => you);
  return own < 0 ? t("board:pass.done") : giftText(table, own as Seat, players);
}

/** Each goal's sentence and then each task's, naming no player. */
export const goalSentences = ({ goals, tasks }: Briefing): string[] => [
  ...goals.map((goal) => text(goal.text)),
  ...tasks.map((task) => `${text(task.name)}: ${text(task.text)}`),
];

const roles = ["open", "open_colours", "blind", "deaf", "mute", "box"];
const lengthy = ["pass", "draft", "turn", "rotate", "order"];

/** A rule in words that are short enough for a tip, and stay true while roles move round the table. */
export function ruleReminder(rule: Briefing["rules"][number], { rules }: Briefing): string {
  const moves = roles.includes(rule.topic) && rules.some(({ topic }) => topic === "rotate");
  if (!moves && !lengthy.includes(rule.topic)) return text(rule.text);
  return t(`rules:twists.${rule.topic === "open_colours" ? "open" : rule.topic}`);
}

/** What a new round changes in the rules. */
export function weather({ round }: Table, { rules }: Briefing): string {
  const news = rules.flatMap(({ topic, rounds = [] }) => {
    if (topic === "rotate" && round > 1) return t("board:weather.rotate");
    const holds = rounds.includes(round);
    return holds === rounds.includes(round - 1)
      ? []
      : t(`board:weather.${topic}.${holds ? "on" : "off"}`);
  });
  return news.join(" ");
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
      detail: table.phase === "draft" || table.phase === "bid" ? giftNews(table, players) : "",
    };
  }
  const last = table.tricks.at(-1);
  if (!last) return { title: t("board:rolling"), detail: giftNews(table, players) };
  return { title: about(players[last.winner], "board:takes"), detail: text(last.why) };
}
