import "./gauge.css";
import { errorText, percent, t } from "../../../i18n";
import { Button, classes } from "../../../ui";
import type { Gauged } from "./useGauge";
import type { Rate } from "./versions";

export const TABLES = ["newcomers", "good"] as const;

/** "42–48", rounded outwards so that it never claims more than was measured. */
export const spanText = ({ ci95: [low, high] }: Rate) =>
  `${Math.floor(100 * low + 1e-6)}–${Math.ceil(100 * high - 1e-6)}`;

export function oddsText({ tally, ownOdds }: Gauged): string {
  if (tally) return t("gauge:odds.counted", { name: tally.group.name });
  return t(ownOdds ? "gauge:odds.own" : "gauge:odds.assumed");
}

export function Meter({ label, rate }: { label: string; rate: Rate | undefined }) {
  const [low = 0, high = 0] = rate?.ci95 ?? [];
  return (
    <div class="meter">
      <span class="meter-label">{label}</span>{" "}
      <span class="meter-figure">
        <strong>{rate ? percent(rate.win_rate) : "…"}</strong>{" "}
        {rate && <span class="muted">({spanText(rate)})</span>}
      </span>
      <span class="meter-track" aria-hidden="true">
        <span class="meter-fill" style={{ width: `${100 * (rate?.win_rate ?? 0)}%` }} />
        <span
          class="meter-span"
          style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }}
        />
      </span>
    </div>
  );
}

function showVersions(): void {
  const card = document.querySelector<HTMLElement>(".difficulty");
  card?.scrollIntoView({ block: "start" });
  card?.querySelector("button")?.focus({ preventScroll: true });
}

interface GaugeProps {
  gauged: Gauged;
  /** The draft has changed since these figures. */
  stale: boolean;
  /** Why there is nothing to measure. */
  excuse: string | undefined;
}

/** How often the draft is won, always in sight at the foot of the editor. */
export function Gauge({ gauged, stale, excuse }: GaugeProps) {
  const { running, error } = gauged;
  return (
    <section
      class={classes("gauge", stale && "gauge-stale")}
      aria-label={t("gauge:label")}
      aria-live="polite"
      aria-busy={stale || running}
    >
      {excuse ? (
        <p class="gauge-excuse">{excuse}</p>
      ) : (
        <>
          {TABLES.map((table) => (
            <Meter key={table} label={t(`gauge:table.${table}`)} rate={gauged[table]} />
          ))}
          <p class="gauge-note muted">
            {running && <span class="spinner" />}
            {error ? errorText(error) : t("gauge:note", { odds: oddsText(gauged) })}
          </p>
        </>
      )}
      <Button icon="history" label={t("gauge:show")} onClick={showVersions} />
    </section>
  );
}
