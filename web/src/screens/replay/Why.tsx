import { useEffect, useRef, useState } from "preact/hooks";
import type { Player } from "../../board";
import { MoveNote, useReview } from "../../game";
import { t } from "../../i18n";
import type { OpenedGame } from "../../replays/opened";
import type { BySeat, Seat } from "../../transport";
import { Button, ErrorNotice, Loading } from "../../ui";

interface WhyProps {
  game: OpenedGame;
  room: string | undefined;
  /** The last one that the replay has shown. */
  event: number;
  players: BySeat<Player>;
  onSeat: (seat: Seat) => void;
}

function Note({ game, room, event, players, onSeat }: WhyProps) {
  const { review, error, reload } = useReview(game, room);
  if (error) return <ErrorNotice error={error} onRetry={reload} />;
  if (!review) return <Loading label={t("review:thinking")} />;
  const step = review.steps.find((each) => each.kind === "move" && each.event === event);
  if (!step || step.seat === null) return <p class="muted">{t("review:noMove")}</p>;
  const { seat } = step;
  return (
    <MoveNote step={step} player={players[seat]}>
      <Button icon="eye" onClick={() => onSeat(seat)}>
        {t("review:fromSeat")}
      </Button>
    </MoveNote>
  );
}

/** The coach's note on the move just shown. Once asked for, it follows the replay. */
export function Why(props: WhyProps) {
  const [asked, setAsked] = useState(false);
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asked) note.current?.scrollIntoView({ block: "nearest" });
  }, [asked]);
  return (
    <div class="replay-why">
      <Button icon="hint" aria-pressed={asked} onClick={() => setAsked(!asked)}>
        {t("review:why")}
      </Button>
      <div aria-live="polite" ref={note}>
        {asked && <Note {...props} />}
      </div>
    </div>
  );
}
