import "./standing.css";
import type { ComponentChildren } from "preact";
import { Banana } from "../art";
import { t, text } from "../i18n";
import type { GroupSummary, Way } from "../transport";
import { Icon } from "../ui";

const POOL = [1, 2, 3];

export const wayOptions = (ways: readonly Way[]) =>
  ways.map(({ mode }) => ({ value: mode, label: t(`groups:modes.${mode}`) }));

export function BananaPool({ count }: { count: number }) {
  return (
    <span class="banana-pool" role="img" aria-label={t("groups:bananas", { count })}>
      {POOL.map((place) => (
        <Banana key={place} spent={place > count} />
      ))}
    </span>
  );
}

/** The scenario that a group plays next, or that it has won them all. */
export function placeText({ finished, number, scenario, scenarios }: GroupSummary): string {
  if (finished) return t("groups:standing.finished", { count: scenarios });
  return t("groups:standing.next", { number, total: scenarios, name: text(scenario) });
}

function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A group's next scenario, bananas, points and best run. Nothing in a mode that keeps none. */
export function GroupStanding({ group }: { group: GroupSummary | null }) {
  if (!group?.way.continues) return null;
  return (
    <div class="standing">
      {group.ending && !group.finished && (
        <p class="standing-place">
          <Icon name="star" />
          {t("groups:standing.journey", { number: group.ending.scenario })}
        </p>
      )}
      <p class="standing-place">
        <Icon name={group.finished ? "star" : "map"} />
        {placeText(group)}
      </p>
      <dl>
        <Figure label={t("groups:standing.bananas")}>
          <BananaPool count={group.bananas} />
        </Figure>
        {group.points === null ? (
          <Figure label={t("groups:standing.streak")}>{group.streak}</Figure>
        ) : (
          <Figure label={t("groups:standing.points")}>{group.points}</Figure>
        )}
        {group.best_points === null ? (
          <Figure label={t("groups:standing.bestStreak")}>{group.best_streak}</Figure>
        ) : (
          <Figure label={t("groups:standing.bestPoints")}>{group.best_points}</Figure>
        )}
      </dl>
    </div>
  );
}
