import { language, percent, t } from "../../i18n";

export interface Measured {
  time: number;
  accuracy: number;
}

/** One game says little, so the line is the mean of this many. */
const RECENT = 5;

const mean = (games: Measured[]) =>
  games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length;

const day = ({ time }: Measured) =>
  new Date(time * 1000).toLocaleDateString(language.get(), { day: "numeric", month: "short" });

/** A dot for each game, oldest first. */
export function AccuracyChart({ games }: { games: Measured[] }) {
  const trend = games.map((_, at) => mean(games.slice(Math.max(0, at + 1 - RECENT), at + 1)));
  const floor = games.some(({ accuracy }) => accuracy < 50) ? 0 : 50;
  const x = (at: number) => (games.length > 1 ? 52 + (240 * at) / (games.length - 1) : 172);
  const y = (accuracy: number) => 10 + (110 * (100 - accuracy)) / (100 - floor);
  const lately = t("challenges:record.lately", {
    count: Math.min(RECENT, games.length),
    accuracy: percent(mean(games.slice(-RECENT)) / 100),
  });
  const [first, last] = [games[0], games.at(-1)] as [Measured, Measured];
  return (
    <>
      <p>
        <strong>{lately}</strong>
      </p>
      <svg
        class="accuracy-chart"
        viewBox="0 0 300 146"
        role="img"
        aria-label={games.map(({ accuracy }) => percent(accuracy / 100)).join(", ")}
      >
        {[floor, (floor + 100) / 2, 100].map((level) => (
          <g key={level}>
            <path class="accuracy-level" d={`M44 ${y(level)}H300`} />
            <text x="40" y={y(level) + 4} text-anchor="end">
              {percent(level / 100)}
            </text>
          </g>
        ))}
        {games.map(({ accuracy }, at) => (
          <circle key={at} cx={x(at)} cy={y(accuracy)} r={games.length > 30 ? 2 : 4} />
        ))}
        <polyline points={trend.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
        <text x="44" y="142">
          {day(first)}
        </text>
        {day(last) !== day(first) && (
          <text x="300" y="142" text-anchor="end">
            {day(last)}
          </text>
        )}
      </svg>
    </>
  );
}
