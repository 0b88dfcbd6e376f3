import { useEffect, useState } from "preact/hooks";
import { ChallengeEnd, StarsEarned } from "../../challenges/InRoom";
import { CampaignEnd } from "../../chapters/InRoom";
import { Game, type GameActions, type GameProps } from "../../game";
import { GroupStanding, KeepOffer } from "../../groups";
import { t } from "../../i18n";
import { rememberGame } from "../../replays/recent";
import { type RoomState, type Seat, seatActions, transport } from "../../transport";
import { Button, Dialog } from "../../ui";
import { Alerts } from "./Alerts";
import { Invite } from "./Invite";
import { ReactionBubbles, ReactionButton } from "./Reactions";
import { SeatList } from "./SeatList";
import { ShareGroup } from "./ShareGroup";
import { type HeldSeat, others, type Sitting } from "./sitting";

interface RoomGameProps
  extends Pick<GameProps, "toolbar" | "footer" | "onSettled" | "endSeat" | "handedOver"> {
  sitting: Sitting;
  /** Whose hand is on show. Without it, nobody's. */
  as?: HeldSeat;
  /** Replace those of the seat on show. */
  actions?: Partial<GameActions>;
}

function PlayersButton({ sitting }: { sitting: Sitting }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        icon="people"
        label={t("room:seats.title")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("room:seats.title")} onClose={() => setOpen(false)}>
          <SeatList sitting={sitting} />
          <ShareGroup sitting={sitting} />
          {transport.sharesRooms && (
            <>
              <h3>{t("room:invite.title")}</h3>
              <Invite code={sitting.state.code} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function seatBadge(state: RoomState, seat: Seat) {
  const { away, stand_in, ready } = state.seats[seat];
  const labels = Object.entries({ away, standIn: stand_in, ready }).filter(([, holds]) => holds);
  if (labels.length === 0) return undefined;
  return labels.map(([label]) => (
    <span key={label} class={`chip chip-${label}`}>
      {t(`room:labels.${label}`)}
    </span>
  ));
}

function AfterGame({ sitting, state }: { sitting: Sitting; state: RoomState }) {
  useEffect(() => rememberGame(state), [state.game_id]);
  return (
    <>
      <StarsEarned state={state} />
      <CampaignEnd state={state} />
      {state.game_id && (
        <Button icon="history" href={`#/replay/${state.game_id}?room=${state.code}`}>
          {t("room:replay")}
        </Button>
      )}
      <ChallengeEnd state={state} />
      <ShareGroup sitting={sitting} />
      {state.group_deleted && <p class="end-wide muted">{t("room:group.deleted")}</p>}
      {state.group && state.abandoned && <p class="end-wide muted">{t("room:group.notCounted")}</p>}
      {state.group && (
        <div class="end-wide">
          <GroupStanding group={state.group} />
        </div>
      )}
      {state.group && state.result === "won" && <KeepOffer id={state.group.id} />}
    </>
  );
}

/** The game, with what a room adds to it: who is here, reactions, and the way to the replay. */
export function RoomGame({ sitting, as, actions, toolbar, ...slots }: RoomGameProps) {
  const state = as?.state ?? sitting.state;
  if (!state.table) return null;
  const speaker = as ?? sitting.held[0];
  return (
    <Game
      {...slots}
      state={state as GameProps["state"]}
      actions={{ ...(speaker?.actions ?? seatActions(state.code, undefined)), ...actions }}
      seatBadge={(seat) => seatBadge(state, seat)}
      toolbar={
        <>
          {toolbar}
          {speaker && others(sitting).length > 0 && <ReactionButton actions={speaker.actions} />}
          <PlayersButton sitting={sitting} />
        </>
      }
      banner={
        <>
          <Alerts sitting={sitting} />
          <ReactionBubbles state={state} />
        </>
      }
      endExtras={<AfterGame sitting={sitting} state={state} />}
    />
  );
}
