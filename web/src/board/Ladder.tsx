import "./ladder.css";
import "./tile.css";
import { Monkey, Statue } from "../art";
import { t } from "../i18n";
import type { Colour, Pose } from "../transport";

/** The poses as steps, from the weakest up to the strongest. */
export function Ladder({ ladder, fur }: { ladder: readonly Pose[]; fur?: Colour | null }) {
  return (
    <ol class="ladder plain-list" aria-label={t("board:ladder")}>
      {ladder.map((pose, index) => (
        <li key={pose}>
          {fur ? <Monkey monkey={`${fur}${pose}`} /> : <Statue pose={pose} />}
          <span class="ladder-step" data-strength={index + 1} aria-hidden="true" />
          <span class="ladder-name">{t(`board:pose.${pose}`)}</span>
        </li>
      ))}
    </ol>
  );
}
