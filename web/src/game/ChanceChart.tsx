import { percent, t } from "../i18n";
import type { Review } from "../transport";

const plot = { left: 38, right: 332, top: 12, bottom: 142 };

/** Each step's line, from the chance before it to the chance after. Rounds are equally wide. */
function chanceSegments({ start, steps: all, moves }: Review) {
  const steps = moves === null ? all.filter(({ kind }) => kind === "round") : all;
  let from = { at: 0, chance: start };
  return steps.map((step) => {
    const round = steps.filter((other) => other.round === step.round);
    const at = (step.round - 1 + (round.indexOf(step) + 1) / round.length) / 6;
    const segment = { step, from, to: { at, chance: step.chance } };
    from = segment.to;
    return segment;
  });
}

const x = (at: number) => plot.left + at * (plot.right - plot.left);
const y = (chance: number) => plot.bottom - chance * (plot.bottom - plot.top);

/** The team's chance through a game. Luck is dotted and moves are solid, so colour is not needed. */
export function ChanceChart({ review }: { review: Review }) {
  const segments = chanceSegments(review);
  const worst = segments.find(
    ({ step }) => step.kind === "move" && step.event === review.costliest?.event,
  )?.to;
  const end = segments.at(-1)?.to ?? { at: 0, chance: review.start };
  const line = segments.map(({ to }) => `L${x(to.at)} ${y(to.chance)}`).join("");
  const label = t("review:chartLabel", { start: percent(review.start), end: percent(end.chance) });
  return (
    <svg class="chance" viewBox="0 0 340 166" role="img" aria-label={label}>
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path class="chance-grid" d={`M${plot.left} ${y(chance)}H${plot.right}`} />
          <text x={plot.left - 5} y={y(chance) + 4} text-anchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      {[1, 2, 3, 4, 5, 6].map((round) => (
        <g key={round}>
          <path class="chance-grid" d={`M${x(round / 6)} ${plot.top}V${plot.bottom}`} />
          <text x={x((round - 0.5) / 6)} y="159" text-anchor="middle">
            {round}
          </text>
        </g>
      ))}
      <path class="chance-area" d={`M${x(0)} ${y(0)}V${y(review.start)}${line}V${y(0)}z`} />
      {segments.map(({ step, from, to }) => (
        <path
          key={`${step.event} ${step.kind}`}
          class={`chance-${step.kind}`}
          d={`M${x(from.at)} ${y(from.chance)}L${x(to.at)} ${y(to.chance)}`}
        />
      ))}
      {worst && <circle class="chance-worst" cx={x(worst.at)} cy={y(worst.chance)} r="6" />}
    </svg>
  );
}
