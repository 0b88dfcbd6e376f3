import { useEffect, useRef, useState } from "preact/hooks";
import { Monkey } from "../../art";
import { t } from "../../i18n";
import type { Reaction, RoomState, SeatActions } from "../../transport";
import { Button, Dialog } from "../../ui";
import { attempt } from "./sitting";
import { nameOf, SeatPortrait } from "./who";

/** The monkey that acts each one out on its button. */
const actors: Record<Reaction, string> = {
  hello: "b2",
  good_luck: "w2",
  well_done: "b3",
  thanks: "g2",
  oops: "g1",
  laugh: "w4",
};
const reactions = Object.keys(actors) as Reaction[];
const shownMilliseconds = 4000;

export function ReactionButton({ actions }: { actions: SeatActions }) {
  const [open, setOpen] = useState(false);
  function send(reaction: Reaction) {
    setOpen(false);
    attempt(actions.react(reaction));
  }
  return (
    <>
      <Button variant="quiet" icon="speech" label={t("room:react")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("room:react")} onClose={() => setOpen(false)}>
          <div class="reaction-choices">
            {reactions.map((reaction) => (
              <Button key={reaction} onClick={() => send(reaction)}>
                <Monkey monkey={actors[reaction]} />
                {t(`room:reactions.${reaction}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Each new reaction, for a moment. Those from before this page opened are not repeated. */
export function ReactionBubbles({ state }: { state: RoomState }) {
  const newest = state.reactions.at(-1)?.id ?? -1;
  const [faded, setFaded] = useState(newest);
  const timers = useRef<ReturnType<typeof setTimeout>[]>([]);
  useEffect(() => {
    timers.current.push(setTimeout(() => setFaded(newest), shownMilliseconds));
  }, [newest]);
  useEffect(() => () => timers.current.forEach(clearTimeout), []);
  return (
    <div class="reaction-bubbles" aria-live="polite">
      {state.reactions
        .filter(({ id }) => id > faded)
        .slice(-3)
        .map(({ id, seat, reaction }) => (
          <p key={id}>
            <SeatPortrait state={state} seat={seat} />
            <span>
              <bdi>{nameOf(state, seat)}</bdi>: <strong>{t(`room:reactions.${reaction}`)}</strong>
            </span>
          </p>
        ))}
    </div>
  );
}
