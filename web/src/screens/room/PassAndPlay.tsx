import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUnasked } from "../../game/unasked";
import { t } from "../../i18n";
import { type Move, uncover } from "../../transport";
import { Button } from "../../ui";
import { RoomGame } from "./RoomGame";
import { attempt, type HeldSeat, heldSeat, type Sitting } from "./sitting";
import { nameOf, SeatPortrait } from "./who";

/** The person at this device whose turn it is, once their own state agrees with the table's. */
function awaited(sitting: Sitting): HeldSeat | undefined {
  const own = heldSeat(sitting, sitting.state.table?.to_move);
  return own && own.state.legal.length > 0 && !own.state.seats[own.seat].stand_in ? own : undefined;
}

function Cover({ own: { state, seat }, onLift }: { own: HeldSeat; onLift: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not the button, so that a key still held from the last move lifts nothing.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const name = nameOf(state, seat);
  return (
    <div class="cover cover-waiting">
      <SeatPortrait state={state} seat={seat} />
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {t("room:cover.pass", { name })}
        </h2>
        <p class="muted">{t("room:cover.look")}</p>
      </div>
      {/* The second half of a double press on the last move must not lift the next cover. */}
      <Button variant="primary" icon="eye" onClick={({ detail }) => detail < 2 && onLift()}>
        {t("room:cover.show", { name })}
      </Button>
    </div>
  );
}

/**
 * Several people at one device.
 *
 * Between turns the screen is a spectator's, drawn from a state that holds no hand, so there is
 * nothing to glimpse in an animation, a hint or a live region. A seat's own game is mounted only
 * from its player's press until their move is sent.
 */
export function PassAndPlay({ sitting }: { sitting: Sitting }) {
  const { state, held, host } = sitting;
  const [lifted, setLifted] = useState<HeldSeat["seat"] | null>(null);
  const [settledTurn, setSettledTurn] = useState<number | null>(null);
  const [sentTurn, setSentTurn] = useState<number | null>(null);
  const cover = () => setLifted(null);

  const next = awaited(sitting);
  const viewer = next?.seat === lifted ? next : undefined;
  const rollsSeen = useRef(new Set<string>());
  const roll = `${state.game} ${state.table?.round} ${viewer?.seat}`;
  useLayoutEffect(() => {
    if (viewer) rollsSeen.current.add(roll);
    else cover();
  }, [viewer]);
  // Whoever unlocks the phone may not be who locked it.
  useEffect(() => {
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);

  async function move(own: HeldSeat, turn: number, chosen: Move) {
    if ("reroll" in chosen) return own.actions.move(turn, chosen);
    cover();
    setSentTurn(turn);
    await attempt(
      own.actions.move(turn, chosen).catch((error) => {
        setSentTurn(null);
        throw error;
      }),
    );
  }

  async function ready(game: number, isReady?: boolean) {
    // A seat with a stand-in is not waited for, so the game may begin before the last is asked.
    const waitedFor = held.filter(({ seat }) => !state.seats[seat].stand_in);
    for (const own of waitedFor.length > 0 ? waitedFor : held.slice(0, 1))
      await own.actions.ready(game, isReady);
  }

  const waiting = settledTurn === state.turn && sentTurn !== state.turn;
  // Nobody is passed the device for a move that makes itself.
  const unasked = useUnasked(next?.state, waiting && !viewer, next?.actions.move);
  const due = waiting && !unasked && next;
  return (
    <>
      <div class="shared-table" hidden={Boolean(viewer)}>
        <RoomGame
          sitting={sitting}
          endSeat={(heldSeat(sitting, state.host) ?? held[0])?.seat}
          actions={{ ready, ...(host && { chooseNext: host.chooseNext }) }}
          onSettled={({ turn }) => setSettledTurn(turn)}
          footer={
            due ? (
              <Cover
                key={due.seat}
                own={due}
                onLift={() => (held.length > 1 ? setLifted(due.seat) : uncover(state.code))}
              />
            ) : (
              <p class="cover muted">{t("room:cover.watching")}</p>
            )
          }
        />
      </div>
      {viewer && (
        <RoomGame
          key={viewer.seat}
          sitting={sitting}
          as={viewer}
          handedOver={{ unseenRoll: !rollsSeen.current.has(roll) }}
          actions={{ move: (turn, chosen) => move(viewer, turn, chosen) }}
          toolbar={
            <Button variant="quiet" icon="eyeOff" label={t("room:cover.hide")} onClick={cover} />
          }
        />
      )}
    </>
  );
}
