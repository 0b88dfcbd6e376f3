import "./review.css";
import type { ComponentChildren } from "preact";
import { Portrait } from "../art";
import { moveName, type Player } from "../board";
import { percent, t, text } from "../i18n";
import type { BySeat, Review, ReviewStep, Seat } from "../transport";
import { Button, Icon, type IconName } from "../ui";

export interface Revisiting {
  /** Who sat where at an event of the record. */
  playersAt: (event: number) => BySeat<Player>;
  /** Shows the table as `seat` saw it after the record's first `step` events. */
  onRevisit: (seat: Seat, step: number) => void;
}

interface MoveNoteProps {
  step: ReviewStep;
  player: Player;
  /** A way to see the move from its seat. */
  children: ComponentChildren;
}

/** What the coach says of one move, judged from its player's view. */
export function MoveNote({ step: { why, better, better_name }, player, children }: MoveNoteProps) {
  return (
    <div class="review-note">
      {why ? (
        <p>
          <strong>
            {better
              ? t("review:instead", { move: moveName(better, better_name) })
              : t("review:soundMove")}
          </strong>{" "}
          {text(why)}
        </p>
      ) : (
        <p class="muted">{t("review:withheld", { name: player.name })}</p>
      )}
      {children}
    </div>
  );
}

function Mark({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class="review-mark" role="img" aria-label={label}>
      <Icon name={icon} />
    </span>
  );
}

function MoveRow({
  step,
  found,
  playersAt,
  onRevisit,
}: Revisiting & { step: ReviewStep; found: boolean }) {
  const { event, seat, move, name, better } = step;
  if (!move || seat === null) return null;
  const player = playersAt(event)[seat];
  return (
    <details>
      <summary>
        <Portrait of={player.portrait} />
        <span>{`${player.name}: ${moveName(move, name)}`}</span>
        {found && <Mark icon="star" label={t("review:aFind")} />}
        {better && <Mark icon="hint" label={t("review:slip")} />}
        <Icon name="down" />
      </summary>
      <MoveNote step={step} player={player}>
        <Button icon="eye" onClick={() => onRevisit(seat, event)}>
          {t("review:fromSeat")}
        </Button>
      </MoveNote>
    </details>
  );
}

/** Every move by round, under the chance at that round's end. */
export function ReviewMoves({ review, ...revisiting }: Revisiting & { review: Review }) {
  const rounds = [...new Set(review.steps.map(({ round }) => round))];
  return (
    <>
      <h3>{t("review:steps")}</h3>
      {rounds.map((round) => {
        const steps = review.steps.filter((step) => step.round === round);
        return (
          <div key={round} class="review-round">
            <h4>
              {t("review:round", { round })} <span>{percent(steps.at(-1)?.chance ?? 0)}</span>
            </h4>
            {steps.map((step) => (
              <MoveRow
                key={`${step.event} ${step.kind}`}
                step={step}
                found={review.players.some(({ find }) => find?.event === step.event)}
                {...revisiting}
              />
            ))}
          </div>
        );
      })}
    </>
  );
}
