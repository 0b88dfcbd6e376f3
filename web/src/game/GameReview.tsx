import "./review.css";
import { useState } from "preact/hooks";
import { Banana, Monkey, Portrait } from "../art";
import { moveName, type Player } from "../board";
import { percent, t, text } from "../i18n";
import {
  type Credit,
  type Find,
  type Mistake,
  type Move,
  type Review,
  SEATS,
  type Seat,
  type Text,
} from "../transport";
import { Button, ErrorNotice, Icon, Loading } from "../ui";
import { ChanceChart } from "./ChanceChart";
import { ReviewMoves, type Revisiting } from "./ReviewMoves";
import { type ReviewedGame, useReview } from "./useReview";

const points = (change: number) => Math.round(change * 100);

function MoveCard({ label, move, name }: { label: string; move: Move; name: Text }) {
  return (
    <div class="review-box">
      <p class="muted">{label}</p>
      {"play" in move && (
        <span class="review-piece">
          <Monkey monkey={move.play} />
          {(move.banana || move.turn) && <Banana />}
        </span>
      )}
      <strong>{moveName(move, name)}</strong>
    </div>
  );
}

/** A figure, if there is one to be shown, and what it stands for. */
function creditWords({ private: withheld, sound, choices, accuracy }: Credit) {
  if (accuracy !== null) return [percent(accuracy), t("review:soundOf", { sound, choices })];
  if (sound > 0) return [sound, t("review:sound", { count: sound })];
  return [null, t(withheld ? "review:teamPlayer" : "review:noChoice")];
}

function PlayerCredit({ player, credit }: { player: Player; credit: Credit }) {
  const [figure, meaning] = creditWords(credit);
  return (
    <li class="review-box">
      <Portrait of={player.portrait} />
      <strong>{player.name}</strong>
      <strong class="review-figure">{figure ?? <Icon name="people" />}</strong>
      <span class="muted">{meaning}</span>
    </li>
  );
}

function BestFind({ find, playersAt, onRevisit }: Revisiting & { find: Find }) {
  const { event, round, seat, move, name, obvious, obvious_name, gain, why } = find;
  const finder = playersAt(event)[seat].name;
  return (
    <>
      <h3>{t("review:find")}</h3>
      <p>{t("review:found", { round, name: finder, count: points(gain) })}</p>
      <div class="review-pair">
        <MoveCard label={t("review:played")} move={move} name={name} />
        <MoveCard label={t("review:obvious")} move={obvious} name={obvious_name} />
      </div>
      <p>{text(why)}</p>
      <Button icon="star" onClick={() => onRevisit(seat, event)}>
        {t("review:seeFind")}
      </Button>
    </>
  );
}

function Costliest({ mistake, playersAt, onRevisit }: Revisiting & { mistake: Mistake }) {
  const { event, round, seat, move, name, better, better_name, cost, why } = mistake;
  return (
    <>
      <h3>{t("review:costliest")}</h3>
      <p>{t("review:where", { round, name: playersAt(event)[seat].name, count: points(cost) })}</p>
      <div class="review-pair">
        <MoveCard label={t("review:played")} move={move} name={name} />
        <MoveCard label={t("review:better")} move={better} name={better_name} />
      </div>
      <p>{text(why)}</p>
      <Button icon="history" onClick={() => onRevisit(seat, event)}>
        {t("review:revisit")}
      </Button>
    </>
  );
}

function Chances({ review }: { review: Review }) {
  return (
    <>
      <h3>{t("review:chart")}</h3>
      <ChanceChart review={review} />
      {review.luck !== null && (
        <p class="review-legend">
          <span class="review-key review-key-luck" /> {t("review:luck")}
          <span class="review-key" /> {t("review:moves")}
        </p>
      )}
    </>
  );
}

interface GameReviewProps extends Revisiting {
  game: ReviewedGame;
  /** Where this device may hold seats of the game. A television gives none. */
  room: string | undefined;
}

/** The coach's account of a finished game: praise first, and then what there is to learn. */
export function GameReview({ game, room, ...revisiting }: GameReviewProps) {
  const [reader, setReader] = useState<Seat>();
  const { review, error, reload, readers } = useReview(game, room, reader);
  const players = revisiting.playersAt(0);
  const [first, second, third] = SEATS.map((turn) => players[(game.record.first + turn) % 3]?.name);
  const choice = readers.length > 0 && (
    <div class="review-readers">
      {readers.map((seat) => (
        <Button
          key={seat}
          variant={seat === reader ? "primary" : "secondary"}
          aria-pressed={seat === reader}
          onClick={() => setReader(seat === reader ? undefined : seat)}
        >
          {t("review:own", { name: players[seat].name })}
        </Button>
      ))}
    </div>
  );
  const accurate = review?.players.some(({ accuracy }) => accuracy !== null);
  return (
    <div class="stack">
      {choice}
      <ErrorNotice error={error} onRetry={reload} />
      {!review && !error && <Loading label={t("review:thinking")} />}
      {review && (
        <>
          <p>{text(review.summary)}</p>
          <h3>{t(accurate ? "review:accuracy" : "review:praise")}</h3>
          <ul class="review-players">
            {SEATS.map((seat) => (
              <PlayerCredit key={seat} player={players[seat]} credit={review.players[seat]} />
            ))}
          </ul>
          <p class="muted">{t("review:places", { first, second, third })}</p>
          {review.luck === null && <p class="muted">{t("review:shared")}</p>}
          {review.best_find && <BestFind find={review.best_find} {...revisiting} />}
          {review.costliest && <Costliest mistake={review.costliest} {...revisiting} />}
          <Chances review={review} />
          <ReviewMoves review={review} {...revisiting} />
          <p class="muted">{t("review:estimates")}</p>
        </>
      )}
    </div>
  );
}
