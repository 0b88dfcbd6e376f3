/** Numbers in the player's language. */

import { language, t } from "../../i18n";
import type { Interval } from "../../transport";

export const whole = (count: number) => count.toLocaleString(language.get());

/** A chance in percentage points. */
export function points(chance: number, signed = false): string {
  return (100 * chance).toLocaleString(language.get(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: signed ? "exceptZero" : "auto",
  });
}

/** "51.2% (48.1 to 54.3)". */
export function rateText(rate: number, [low, high]: Interval): string {
  return t("report:interval", { value: `${points(rate)}%`, low: points(low), high: points(high) });
}

/** "-4.0 (-6.1 to -1.9)". */
export function changeText(change: number, interval: Interval): string {
  const [value, low, high] = [change, ...interval].map((chance) => points(chance, true));
  return t("report:interval", { value, low, high });
}
