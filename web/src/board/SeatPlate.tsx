import type { ComponentChildren } from "preact";
import { Blossom, Mark, Portrait } from "../art";
import { t } from "../i18n";
import type { Seat, Table } from "../transport";
import { classes } from "../ui";
import { saidText } from "./announce";
import type { Player } from "./players";
import { RuleArt } from "./RuleArt";

interface SeatPlateProps {
  table: Table;
  seat: Seat;
  player: Player;
  position: "left" | "right" | "near";
  badge?: ComponentChildren;
  /** The seat's hand, unless it is drawn elsewhere. */
  children?: ComponentChildren;
}

/** All that the table knows about one seat. */
export function SeatPlate({ table, seat, player, position, badge, children }: SeatPlateProps) {
  const { place, tricks, bid, said, traits, lacks } = table.seats[seat];
  const toMove = table.to_move === seat;
  return (
    <div class={classes("plate", `plate-${position}`, toMove && "plate-turn")} data-seat={seat}>
      <div class="plate-head">
        <span class="plate-portrait">
          <Portrait of={player.portrait} />
          <span class="plate-place" aria-hidden="true">
            {t(`board:place.${place}.short`)}
          </span>
        </span>
        <div class="plate-who">
          <bdi class="plate-name">{player.name}</bdi>
          <span class="visually-hidden">{t(`board:place.${place}.long`)}</span>
          <p class="plate-facts">
            <span
              class="plate-tricks"
              key={tricks}
              role="img"
              aria-label={t("board:tricks", { count: tricks })}
            >
              <Blossom />
              {tricks}
            </span>
            {bid !== null && <span class="chip">{t("board:bid", { bid })}</span>}
            {lacks.map((fur) => (
              <span
                key={fur}
                class="plate-lack"
                role="img"
                aria-label={t(`board:lacks.${fur}`)}
                title={t(`board:lacks.${fur}`)}
              >
                <Mark fur={fur} />
              </span>
            ))}
          </p>
        </div>
      </div>
      {(traits.length > 0 || badge) && (
        <div class="plate-facts">
          {traits.map((trait) => (
            <span key={trait} class="chip">
              <RuleArt topic={trait} />
              {t(`board:trait.${trait}`)}
            </span>
          ))}
          {badge}
        </div>
      )}
      {children}
      {said && <p class={`plate-said said-${said}`}>{saidText(said)}</p>}
    </div>
  );
}
