import "./standing.css";
import { Star } from "../art";
import { t } from "../i18n";
import { Card } from "../ui";

const STARS = [1, 2, 3];

export function StarRow({ count }: { count: number }) {
  return (
    <span class="star-row" role="img" aria-label={t("challenges:stars.count", { count })}>
      {STARS.map((place) => (
        <Star key={place} empty={place > count} />
      ))}
    </span>
  );
}

/** What each of a scenario's stars is for. */
export function StarGuide({ earned }: { earned: number }) {
  return (
    <Card title={t("challenges:stars.count", { count: earned })}>
      <ol class="plain-list star-guide">
        {STARS.map((place) => (
          <li key={place}>
            <Star empty={place > earned} />
            {t(`challenges:stars.for${place}`)}
          </li>
        ))}
      </ol>
    </Card>
  );
}
