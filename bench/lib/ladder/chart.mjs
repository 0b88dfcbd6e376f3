// The ladder as an SVG: a column for each scenario, and a mark with its interval for each bot.

const [WIDTH, HEIGHT] = [880, 440];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 868, 70, 392];

/** Shapes as well as colours tell the series apart. Each is a path around its own centre. */
const MARKS = [
  { colour: "#666666", fill: "none", path: "m-3.5-3.5 7 7m0-7-7 7" },
  { colour: "#b45309", fill: "#b45309", path: "m0-4.5 4.5 8h-9z" },
  { colour: "#15803d", fill: "#15803d", path: "m0-5 5 5-5 5-5-5z" },
  { colour: "#0b62a4", fill: "#ffffff", path: "m-3.5-3.5h7v7h-7z" },
  { colour: "#0b62a4", fill: "#0b62a4", path: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
];

const round = (number) => Number(number.toFixed(1));
const y = (percent) => round(BOTTOM - ((BOTTOM - TOP) * percent) / 100);
const escaped = (words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const text = (left, top, words, anchor = "middle") =>
  `<text x="${round(left)}" y="${top}" text-anchor="${anchor}">${escaped(`${words}`)}</text>`;

const mark = (left, top, { colour, fill, path }) =>
  `<path d="M${round(left)} ${top}${path}" fill="${fill}" stroke="${colour}" stroke-width="1.4"/>`;

export function chart(chapters, series) {
  const scenarios = chapters.flatMap((chapter) => chapter.scenarios);
  const step = (RIGHT - LEFT) / scenarios.length;
  const x = (number) => LEFT + (number - scenarios[0].number + 0.5) * step;

  const bands = chapters.flatMap(({ title, scenarios: own }, at) => {
    const [left, width] = [round(x(own[0].number - 0.5)), round(own.length * step)];
    return [
      `<path d="M${left} ${TOP - 24}h${width}V${BOTTOM}H${left}z" fill="${at % 2 ? "#ffffff" : "#f4f1ea"}"/>`,
      text(left + width / 2, TOP - 8, title),
    ];
  });
  const grid = [0, 25, 50, 75, 100].flatMap((percent) => [
    `<path d="M${LEFT} ${y(percent)}H${RIGHT}" stroke="#d6d3cc"/>`,
    text(LEFT - 8, y(percent) + 4, `${percent}%`, "end"),
  ]);
  const means = chapters.map(
    ({ scenarios: own, means: rates }) =>
      `<path d="M${round(x(own[0].number - 0.5))} ${y(rates.at(-1))}h${round(own.length * step)}" stroke="${MARKS.at(-1).colour}" stroke-dasharray="4 3"/>`,
  );
  const columns = scenarios.flatMap(({ number, results }) => [
    text(x(number), BOTTOM + 18, number),
    ...results.flatMap(({ rate, low, high }, at) => {
      const left = round(x(number) + [0, -4, 4, -5, 5][at]);
      return [
        `<path d="M${left} ${y(low)}V${y(high)}" stroke="${MARKS[at].colour}"/>`,
        mark(left, y(rate), MARKS[at]),
      ];
    }),
  ]);
  const legend = series.flatMap(({ label }, at) => {
    const left = LEFT + [6, 90, 180, 255, 395][at];
    return [mark(left, 20, MARKS[at]), text(left + 10, 24, label.replaceAll("`", ""), "start")];
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="12" fill="#222222">`,
    "<title>Games won by three bots in each scenario of a journey</title>",
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#ffffff"/>`,
    ...bands,
    ...grid,
    ...means,
    ...columns,
    ...legend,
    text(RIGHT, 24, "Bars: 95% intervals. Dashes: chapter means.", "end"),
    text((LEFT + RIGHT) / 2, BOTTOM + 38, "Games won in each scenario, by bots, with assumed odds"),
    "</svg>\n",
  ].join("\n");
}
