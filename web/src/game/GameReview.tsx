import "./review.css";
import { Banana, Monkey } from "../art";
import { moveName, type Player } from "../board";
import { language, percent, t, text } from "../i18n";
import {
  type BySeat,
  type GameRecord,
  getReview,
  type Move,
  type Review,
  type Seat,
  type Text,
} from "../transport";
import { Button, ErrorNotice, Icon, Loading, Notice, useLoad } from "../ui";
import { ChanceChart } from "./ChanceChart";

/** A change of chance in percentage points, with its sign. */
const points = (change: number) =>
  (change * 100).toLocaleString(language.get(), {
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });

function MoveCard({ label, move, name }: { label: string; move: Move; name: Text }) {
  return (
    <div class="review-box">
      <p class="muted">{label}</p>
      {"play" in move && (
        <span class="review-piece">
          <Monkey monkey={move.play} />
          {move.banana && <Banana />}
        </span>
      )}
      <strong>{moveName(move, name)}</strong>
    </div>
  );
}

interface GameReviewProps {
  record: GameRecord;
  /** Who sat where at an event of the record. */
  playersAt: (event: number) => BySeat<Player>;
  /** Shows the table as `seat` saw it after the record's first `step` events. */
  onRevisit: (seat: Seat, step: number) => void;
}

function Costliest({
  review: { costliest },
  playersAt,
  onRevisit,
}: Omit<GameReviewProps, "record"> & { review: Review }) {
  if (!costliest) return <Notice kind="success">{t("review:flawless")}</Notice>;
  const { event, round, seat, move, name, better, better_name, cost, why } = costliest;
  return (
    <>
      <h3>{t("review:costliest")}</h3>
      <p>
        {t("review:where", {
          round,
          name: playersAt(event)[seat].name,
          count: Math.round(cost * 100),
        })}
      </p>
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

function Steps({ review, playersAt }: Pick<GameReviewProps, "playersAt"> & { review: Review }) {
  return (
    <details class="review-steps">
      <summary>{t("review:steps")}</summary>
      <table>
        <thead>
          <tr>
            {["round", "what", "chance"].map((column) => (
              <th key={column} scope="col">
                {t(`review:columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.steps.map(({ event, kind, round, seat, move, name, chance, change }) => (
            <tr key={`${event} ${kind}`}>
              <td>{round}</td>
              <td>
                {kind === "move" && move && seat !== null
                  ? `${playersAt(event)[seat].name}: ${moveName(move, name)}`
                  : t("review:luck")}
              </td>
              <td>{`${percent(chance)} (${points(change)})`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** The coach's account of a finished game: the chance over time, luck apart from moves. */
export function GameReview({ record, playersAt, onRevisit }: GameReviewProps) {
  const { value: review, error, reload } = useLoad(() => getReview(record), []);
  if (error) return <ErrorNotice error={error} onRetry={reload} />;
  if (!review) return <Loading label={t("review:thinking")} />;
  return (
    <div class="stack">
      <p>{text(review.summary)}</p>
      <h3>{t("review:chart")}</h3>
      <ChanceChart review={review} />
      <div class="review-pair">
        {(["luck", "moves"] as const).map((cause) => (
          <div key={cause} class="review-box">
            <p>
              <Icon name={cause === "luck" ? "dice" : "people"} /> {t(`review:${cause}`)}
            </p>
            <span class={`review-key review-key-${cause}`} />
            <strong class="review-figure">{points(review[cause])}</strong>
            <p class="muted">{t("review:points")}</p>
          </div>
        ))}
      </div>
      <Costliest review={review} playersAt={playersAt} onRevisit={onRevisit} />
      <Steps review={review} playersAt={playersAt} />
      <p class="muted">{t("review:estimates")}</p>
    </div>
  );
}
