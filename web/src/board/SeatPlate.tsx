import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Blossom, Box, Mark, Portrait } from "../art";
import { t } from "../i18n";
import type { Briefing, Seat, Table, TableSeat } from "../transport";
import { classes, Dialog, Icon } from "../ui";
import { saidText } from "./announce";
import { RuleList } from "./BriefingView";
import type { Player } from "./players";

interface SeatPlateProps {
  table: Table;
  briefing: Briefing;
  seat: Seat;
  player: Player;
  position: "left" | "right" | "near";
  badge?: ComponentChildren;
  /** The seat's hand, unless it is drawn elsewhere. */
  children?: ComponentChildren;
}

/** The plate's pictures in words. */
function SeatStory({ facts, briefing }: { facts: TableSeat; briefing: Briefing }) {
  const { place, tricks, lacks, traits } = facts;
  return (
    <>
      <p>{t(`board:place.${place}.told`)}</p>
      <p class="row">
        <Blossom /> {t("board:tricks", { count: tricks })}
      </p>
      {lacks.map((fur) => (
        <p key={fur} class="row">
          <Mark fur={fur} /> {t(`board:lacks.${fur}`)}
        </p>
      ))}
      <RuleList rules={briefing.rules.filter(({ topic }) => traits.some((own) => own === topic))} />
    </>
  );
}

const traitIcons = {
  open: "eye",
  open_colours: "eye",
  blind: "eyeOff",
  deaf: "earOff",
  mute: "speechOff",
} as const;

const picture = (name: string) => ({ role: "img", "aria-label": name }) as const;

/** All that the table knows about one seat, in pictures. A tap gives the words. */
export function SeatPlate(props: SeatPlateProps) {
  const { table, seat, player, position } = props;
  const [open, setOpen] = useState(false);
  const facts = table.seats[seat];
  const { place, tricks, bid, said, traits, lacks } = facts;
  const near = position === "near";
  const toMove = table.to_move === seat;
  return (
    <div class={classes("plate", `plate-${position}`, toMove && "plate-turn")} data-seat={seat}>
      <div class="plate-head">
        <span class="plate-portrait">
          <Portrait of={player.portrait} wears={traits} />
          {place === "first" && (
            <span class="plate-starts">
              <Icon name="play" />
            </span>
          )}
        </span>
        <bdi class="plate-name">{player.name}</bdi>
        <span class="visually-hidden">{t(`board:place.${place}.long`)}</span>
        <p class="plate-facts">
          <span class="plate-tricks" {...picture(t("board:tricks", { count: tricks }))}>
            <span class="plate-blossom">
              <Blossom />
            </span>
            {tricks}
          </span>
          {bid !== null && <span class="chip">{t("board:bid", { bid })}</span>}
          {traits.map((trait) => (
            <span key={trait} class="plate-trait" {...picture(t(`board:trait.${trait}`))}>
              {trait === "box" ? <Box /> : <Icon name={traitIcons[trait]} />}
            </span>
          ))}
          {lacks.map((fur) => (
            <span key={fur} class="plate-lack" {...picture(t(`board:lacks.${fur}`))}>
              <Mark fur={fur} />
            </span>
          ))}
          {near && said && <span class={`chip said-${said}`}>{saidText(said)}</span>}
          {props.badge}
        </p>
        <button
          type="button"
          class="opener"
          aria-label={t(`board:place.${place}.about`)}
          onClick={() => setOpen(true)}
        />
      </div>
      {props.children}
      {!near && said && <p class={`plate-said said-${said}`}>{saidText(said)}</p>}
      {open && (
        <Dialog title={player.name} onClose={() => setOpen(false)}>
          <SeatStory facts={facts} briefing={props.briefing} />
        </Dialog>
      )}
    </div>
  );
}
