import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Blossom, Box, Coin, Gift, Mark, Portrait } from "../art";
import { t, text } from "../i18n";
import type { Briefing, BySeat, Seat, Table } from "../transport";
import { classes, Dialog, Icon } from "../ui";
import { giftTo } from "./pass";
import type { Player } from "./players";
import { RuleArt } from "./RuleArt";
import { giftText, ruleReminder, saidText } from "./words";

interface SeatPlateProps {
  table: Table;
  briefing: Briefing;
  seat: Seat;
  players: BySeat<Player>;
  position: "left" | "right" | "near";
  badge?: ComponentChildren;
  /** The seat's hand, unless it is drawn elsewhere. */
  children?: ComponentChildren;
}

/** The plate's pictures in words. */
function SeatStory({ table, seat, players, briefing }: SeatPlateProps) {
  const { place, tricks, lacks, traits, pass, tells } = table.seats[seat];
  const gifts = [seat, pass?.to ?? seat].map((to) => giftText(table, to, players)).filter(Boolean);
  const roles = briefing.rules.filter(
    ({ topic }) => traits.some((own) => own === topic) || topic === "rotate",
  );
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
      {gifts.map((gift) => (
        <p key={gift}>
          <Gift /> {gift}
        </p>
      ))}
      {tells?.made.map((tell) => (
        <p key={tell.round}>
          <Mark fur={tell.colour} />{" "}
          {t("board:tells.made", { round: tell.round, words: text(tell.text) })}
        </p>
      ))}
      {tells && (
        <p>
          <Coin /> {t("board:tells.left", { count: tells.left })}
        </p>
      )}
      <ul class="rule-list plain-list">
        {roles.map((rule) => (
          <li key={rule.topic}>
            <RuleArt topic={rule.topic} />
            <p>{ruleReminder(rule, briefing)}</p>
          </li>
        ))}
      </ul>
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

/** What a seat's tells and the pass have given away, and the tells that it has left. */
function Clues({ table, seat, players }: SeatPlateProps) {
  const { tells, lacks } = table.seats[seat];
  const gift = table.tricks.length === 0 && giftTo(table, seat);
  const known = new Map(tells?.made.map(({ colour, holds }) => [colour, holds]));
  return (
    <>
      {gift && (
        <span class="chip plate-clue" {...picture(giftText(table, seat, players))}>
          <Gift />
          <Mark fur={gift.colour} />
        </span>
      )}
      {[...known].map(
        ([fur, count]) =>
          !lacks.includes(fur) && (
            <span
              key={fur}
              class="chip plate-clue"
              {...picture(t(`board:tells.${fur}`, { number: count }))}
            >
              <Mark fur={fur} />
              {count}
            </span>
          ),
      )}
      {tells && tells.left > 0 && (
        <span class="plate-coins" {...picture(t("board:tells.left", { count: tells.left }))}>
          {Array.from({ length: tells.left }, (_, index) => (
            <Coin key={index} />
          ))}
        </span>
      )}
    </>
  );
}

/** All that the table knows about one seat, in pictures. A tap gives the words. */
export function SeatPlate(props: SeatPlateProps) {
  const { table, seat, players, position } = props;
  const player = players[seat];
  const [open, setOpen] = useState(false);
  const facts = table.seats[seat];
  const { place, tricks, bid, traits, lacks } = facts;
  const said = saidText(facts);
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
          <Clues {...props} />
          {near && said && facts.said !== "tell" && (
            <span class={`chip said-${facts.said}`}>{said}</span>
          )}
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
      {!near && said && <p class={`plate-said said-${facts.said}`}>{said}</p>}
      {open && (
        <Dialog title={player.name} onClose={() => setOpen(false)}>
          <SeatStory {...props} />
        </Dialog>
      )}
    </div>
  );
}
