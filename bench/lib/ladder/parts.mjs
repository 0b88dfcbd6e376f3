// Each part measures one thing about the campaign, and gives its section of the page.

import { writeFileSync } from "node:fs";
import { chart } from "./chart.mjs";
import { inTurn, mean, measure, SEED } from "./measure.mjs";

const GAMES = { ladder: 2000, odds: 600, twists: 600, seats: 400, openColours: 8000 };
const CHART = "docs/images/ladder.svg";

const SERIES = [
  { label: "`random`", bots: "random" },
  { label: "`beginner`", bots: "beginner" },
  { label: "`partner`, 1 banana", bananas: 1 },
  { label: "`partner`, 3 bananas" },
];

const OTHER_ODDS = [
  { label: "Flatter", odds: { back: 65, standing: 10, side: 20, "upside-down": 5 } },
  { label: "Rounder", odds: { back: 35, standing: 27, side: 25, "upside-down": 13 } },
];

const whole = (number) => number.toLocaleString("en");
const tenths = (number) => number.toFixed(1);
const withInterval = ({ rate, low, high }) => `${tenths(rate)} (${tenths(low)}–${tenths(high)})`;
const signed = (points) => `${points < 0 ? "−" : "+"}${tenths(Math.abs(points))}`;
const titled = ({ number, name }) => `${number}. ${name}`;
const allOf = (chapters) => chapters.flatMap((chapter) => chapter.scenarios);
const falls = (values) => values.every((value, at) => at === 0 || value < values[at - 1]);

function table(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

/** The chapters, with `results` for each scenario and the `means` of those for each chapter. */
function measureChapters(chapters, columns, measureOne) {
  return inTurn(chapters, async (chapter) => {
    const scenarios = await inTurn(chapter.scenarios, async (entry) => ({
      ...entry,
      results: await inTurn(columns, (column) => measureOne(entry.scenario, column)),
    }));
    const means = columns.map((_, at) => mean(scenarios.map(({ results }) => results[at].rate)));
    return { ...chapter, scenarios, means };
  });
}

function targets(chapters) {
  const [first, ...later] = allOf(chapters).map(({ results }) => results.map(({ rate }) => rate));
  const [, beginner] = first;
  const lead = Math.min(...later.map(([random, , one, three]) => Math.min(one, three) - random));
  const last = later.at(-1).slice(2);
  const rises = [2, 3].every((column) => falls(chapters.map(({ means }) => means[column])));
  return [
    ["`beginner` wins Scenario 1 at least 80% of the time", `${tenths(beginner)}%`, beginner >= 80],
    ["Each chapter is harder than the last, with 1 banana and with 3", "The means above", rises],
    [
      "`partner` wins the last scenario 25% to 50% of the time",
      `${tenths(last[0])}% with 1 banana, ${tenths(last[1])}% with 3`,
      last.every((rate) => rate >= 25 && rate <= 50),
    ],
    [
      "After Scenario 1, `partner` beats `random` by 20 points",
      `By ${tenths(lead)} or more`,
      lead >= 20,
    ],
  ];
}

async function ladder(campaign) {
  const chapters = await measureChapters(campaign, SERIES, (scenario, series) =>
    measure(scenario, GAMES.ladder, series),
  );
  writeFileSync(CHART, chart(chapters, SERIES));
  const rows = chapters.flatMap(({ title, means, scenarios }) => [
    [`**${title}**, mean`, ...means.map((rate) => `**${tenths(rate)}**`)],
    ...scenarios.map((entry) => [titled(entry), ...entry.results.map(withInterval)]),
  ]);
  const verdicts = targets(chapters);
  if (verdicts.some(([, , met]) => !met)) process.exitCode = 1;
  return [
    `Games won, in percent, with 95% intervals. Each figure is ${whole(GAMES.ladder)} games from seed ${SEED}.`,
    table(["Scenario", ...SERIES.map(({ label }) => label)], rows),
    table(
      ["Target", "Measured", "Met"],
      verdicts.map(([target, figure, met]) => [target, figure, met ? "Yes" : "**No**"]),
    ),
  ];
}

async function odds(campaign) {
  const chapters = await measureChapters(campaign, [{}, ...OTHER_ODDS], (scenario, column) =>
    measure({ ...scenario, odds: column.odds }, GAMES.odds),
  );
  const cells = ([ours, ...others]) => [
    tenths(ours),
    ...others.map((rate) => `${tenths(rate)} (${signed(rate - ours)})`),
  ];
  const rows = chapters.flatMap(({ title, means, scenarios }) => [
    [`**${title}**, mean`, ...cells(means).map((cell) => `**${cell}**`)],
    ...scenarios.map((entry) => [titled(entry), ...cells(entry.results.map(({ rate }) => rate))]),
  ]);
  return [
    table(
      ["Odds", "On its back", "Standing", "On its side", "Upside-down"],
      OTHER_ODDS.map((set) => [set.label, ...Object.values(set.odds).map((share) => `${share}%`)]),
    ),
    `Games won by \`partner\` with 3 bananas, in percent, and the change from our odds. Each figure is ${GAMES.odds} games, so its 95% interval is at most ±${tenths(98 / Math.sqrt(GAMES.odds))}.`,
    table(["Scenario", "Our odds", ...OTHER_ODDS.map(({ label }) => label)], rows),
  ];
}

/** Pairs of a rule's name and the scenario without it. */
function withoutEachRule({ bananas, table: rules = {}, ...rest }) {
  return [
    ...(bananas ? [["bananas", { ...rest, table: rules }]] : []),
    ...Object.keys(rules).map((key) => [
      `\`${key}\``,
      { ...rest, bananas, table: { ...rules, [key]: undefined } },
    ]),
  ];
}

async function twists(campaign) {
  // A bot that knows all the colours is many times faster, and signals have small effects to find.
  const cheap = (scenario) => scenario.table?.open_colours?.length === 3;
  const rows = await inTurn(allOf(campaign), async (entry) => {
    const effects = await inTurn(withoutEachRule(entry.scenario), async ([rule, plainer]) => {
      const games = cheap(plainer) ? GAMES.openColours : GAMES.twists;
      const change =
        (await measure(entry.scenario, games)).rate - (await measure(plainer, games)).rate;
      return `${rule} ${signed(change)}`;
    });
    return [titled(entry), effects.join(", ")];
  });
  return [
    `Points that each rule adds to \`partner\`'s wins, over ${GAMES.twists} games, or ${whole(GAMES.openColours)} where all colours stay open.`,
    table(
      ["Scenario", "Effect of each rule"],
      rows.filter(([, effects]) => effects),
    ),
  ];
}

async function seats(campaign) {
  const lineups = [0, 1, 2].map((seat) => Array(3).fill("partner").with(seat, "random").join());
  const rows = await inTurn(allOf(campaign), async (entry) => {
    const { rate } = await measure(entry.scenario, GAMES.seats);
    const mixed = await inTurn(lineups, (bots) => measure(entry.scenario, GAMES.seats, { bots }));
    return [titled(entry), ...mixed.map((result) => signed(result.rate - rate))];
  });
  return [
    `Points by which the wins of three \`partner\`s change when one place plays at random, over ${GAMES.seats} games.`,
    table(["Scenario", "First", "Second", "Third"], rows),
  ];
}

export const parts = { ladder, odds, twists, seats };
