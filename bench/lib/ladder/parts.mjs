// Each part measures one thing about the campaign, and gives its section of the page.

import { writeFileSync } from "node:fs";
import { chart } from "./chart.mjs";
import { besidePartners, forAll, journeys, mean, measure, measureMixed, SEED } from "./measure.mjs";

const GAMES = { ladder: 600, odds: 200, twists: 600, seats: 150, openColours: 2400 };
const CHARTS = ["docs/images/ladder.svg", "docs/images/ladder-2.svg"];

const SERIES = [
  { label: "`random`", bots: "random" },
  { label: "`beginner`", bots: "beginner" },
  { label: "Mixed", mixed: true },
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
  return forAll(chapters, async (chapter) => {
    const scenarios = await forAll(chapter.scenarios, async (entry) => ({
      ...entry,
      results: await forAll(columns, (column) => measureOne(entry.scenario, column)),
    }));
    const means = columns.map((_, at) => mean(scenarios.map(({ results }) => results[at].rate)));
    return { ...chapter, scenarios, means };
  });
}

function targets(chapters) {
  const [road, voyage] = journeys(chapters);
  const rates = (some) => allOf(some).map(({ results }) => results.map(({ rate }) => rate));
  const rises = (some, column) => falls(some.map(({ means }) => means[column]));
  const [[, beginner], ...later] = rates(chapters);
  const lead = Math.min(...later.map(([random, , , one, three]) => Math.min(one, three) - random));
  const mixed = rates(voyage).map(([, , rate]) => rate);
  const near = (what, rate, aim) => [
    `The mixed table wins the second journey's ${what} scenario within 5 points of ${aim}%`,
    `${tenths(rate)}%`,
    Math.abs(rate - aim) <= 5,
  ];
  const summit = rates(road).at(-1).at(-1);
  return [
    ["`beginner` wins Scenario 1 at least 80% of the time", `${tenths(beginner)}%`, beginner >= 80],
    [
      "Each chapter of the first journey is harder than the last for `partner`",
      "The means above",
      rises(road, 3) && rises(road, 4),
    ],
    [
      "`partner` wins its last scenario 25% to 50% of the time",
      `${tenths(summit)}%`,
      summit >= 25 && summit <= 50,
    ],
    near("first", mixed[0], 80),
    near("last", mixed.at(-1), 30),
    [
      "Each of its chapters is harder than the last for that table",
      "The means above",
      rises(voyage, 2),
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
    (series.mixed ? measureMixed : measure)(scenario, GAMES.ladder, series),
  );
  for (const [at, own] of journeys(chapters).entries())
    writeFileSync(CHARTS[at], chart(own, SERIES));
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
  const rows = chapters.map(({ title, means }) => [title, ...cells(means)]);
  return [
    table(
      ["Odds", "On its back", "Standing", "On its side", "Upside-down"],
      OTHER_ODDS.map((set) => [set.label, ...Object.values(set.odds).map((share) => `${share}%`)]),
    ),
    `Games won by \`partner\` with 3 bananas, in percent, and the change from our odds. Each figure is ${GAMES.odds} games of each of the chapter's five scenarios, so its 95% interval is at most ±${tenths(98 / Math.sqrt(5 * GAMES.odds))}.`,
    table(["Chapter", "Our odds", ...OTHER_ODDS.map(({ label }) => label)], rows),
  ];
}

/** Pairs of a rule's name and the scenario without it. */
function withoutEachRule(scenario) {
  const { bananas, table: rules = {} } = scenario;
  return [
    ...(bananas ? [["bananas", { ...scenario, bananas: undefined }]] : []),
    ...Object.keys(rules).map((key) => [
      `\`${key}\``,
      { ...scenario, table: { ...rules, [key]: undefined } },
    ]),
    ...(scenario.task ? [["the draft", withTasksDealt(scenario)]] : []),
  ];
}

/** The tasks go round the table from the first player, with no choice. */
function withTasksDealt({ task: tasks, goal = [], ...rest }) {
  const given = (who) => (own) =>
    own.any_of ? { any_of: own.any_of.map(given(who)) } : { ...own, who };
  const dealt = tasks.flatMap((task, at) =>
    task.goal.map(given(["first", "second", "third"][at % 3])),
  );
  return { ...rest, goal: [...goal, ...dealt] };
}

async function twists(campaign) {
  // A bot that knows all the colours is many times faster, and signals have small effects to find.
  const cheap = (scenario) => scenario.table?.open_colours?.length === 3;
  const rows = await forAll(allOf(campaign), async (entry) => {
    const effects = await forAll(withoutEachRule(entry.scenario), async ([rule, plainer]) => {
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
  const lineups = besidePartners("random");
  const rows = await forAll(allOf(campaign), async (entry) => {
    const { rate } = await measure(entry.scenario, GAMES.seats);
    const mixed = await forAll(lineups, (bots) => measure(entry.scenario, GAMES.seats, { bots }));
    return [titled(entry), ...mixed.map((result) => signed(result.rate - rate))];
  });
  return [
    `Points by which the wins of three \`partner\`s change when one place plays at random, over ${GAMES.seats} games.`,
    table(["Scenario", "First", "Second", "Third"], rows),
  ];
}

export const parts = { ladder, odds, twists, seats };
