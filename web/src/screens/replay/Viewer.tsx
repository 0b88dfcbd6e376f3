import "./replay.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board, seatPlayers } from "../../board";
import { GameReview } from "../../game";
import { t } from "../../i18n";
import type { OpenedGame } from "../../replays/opened";
import { recentGames } from "../../replays/recent";
import { type BySeat, getReplay, type Replay, SEATS, type Viewpoint } from "../../transport";
import { Button, Dialog, ErrorNotice, Field, keepInAddress, Loading, useLoad } from "../../ui";
import { Stepper } from "./Stepper";
import { stepCaption } from "./story";
import { TryFromHere } from "./TryFromHere";
import { Why } from "./Why";

const viewpoints: readonly Viewpoint[] = ["open", ...SEATS, "spectator"];
const asViewpoint = (word: string | null) =>
  viewpoints.find((viewpoint) => String(viewpoint) === word) ?? "open";

/** The step after the deal and the first roll or bid: the first with something to look at. */
const FIRST_STEP = 2;

function placeIn(query: URLSearchParams) {
  const step = Number.parseInt(query.get("step") ?? "", 10);
  return {
    seat: asViewpoint(query.get("seat")),
    step: Number.isNaN(step) ? FIRST_STEP : Math.max(0, step),
  };
}

/** The place lives in the address, as `?seat=` and `?step=`, so that Back and a reload keep it. */
function usePlace(query: URLSearchParams) {
  const [place, setPlace] = useState(() => placeIn(query));
  useLayoutEffect(() => setPlace(placeIn(query)), [query]);
  function move(to: Partial<typeof place>) {
    setPlace((from) => ({ ...from, ...to }));
    keepInAddress(to);
  }
  return [place, move] as const;
}

export function Viewer({ game, query }: { game: OpenedGame; query: URLSearchParams }) {
  const [{ seat: wanted, step: asked }, move] = usePlace(query);
  const [reviewing, setReviewing] = useState(false);
  const { value, error, reload } = useLoad(
    async () => ({ viewpoint: wanted, replay: await getReplay(game.record, wanted) }),
    [game, wanted],
  );
  if (error) return <ErrorNotice error={error} onRetry={reload} />;
  if (!value) return <Loading />;

  const { viewpoint } = value;
  const replay = {
    ...value.replay,
    result: value.replay.stopped ? "lost" : value.replay.result,
  } as const;
  const last = replay.frames.length - 1;
  const step = Math.min(asked, last);
  const { table } = replay.frames[step] as Replay["frames"][number];
  const names = SEATS.map((seat) => game.names?.[seat] ?? null) as BySeat<string | null>;
  const playersAt = (event: number) => seatPlayers({ names, left: game.left }, event);
  const players = playersAt(step - 1);
  const seat = typeof viewpoint === "number" ? viewpoint : null;
  const trier = seat ?? table.to_move ?? table.leader;
  const prompt = stepCaption(replay, step, players);
  const room = recentGames().find(({ id }) => id === game.id)?.room;
  const reviewed = { ...game, record: replay.record };
  const label = (of: Viewpoint) =>
    typeof of === "number" ? players[of].name : t(`replay:viewpoints.${of}`);

  return (
    <>
      <div class="replay-top">
        <Field label={t("replay:viewpoint")}>
          {(control) => (
            <select
              {...control}
              value={String(wanted)}
              onChange={(event) => move({ seat: asViewpoint(event.currentTarget.value) })}
            >
              {viewpoints.map((of) => (
                <option key={of} value={String(of)}>
                  {label(of)}
                </option>
              ))}
            </select>
          )}
        </Field>
        {replay.result !== "unfinished" && (
          <Button icon="chart" onClick={() => setReviewing(true)}>
            {t("review:title")}
          </Button>
        )}
      </div>
      {/* The last viewpoint's hands must not linger under the next one's name while it loads. */}
      <div class="replay-board" aria-busy={viewpoint !== wanted}>
        <Board
          key={viewpoint}
          table={table}
          briefing={replay.briefing}
          scenario={replay.record.scenario}
          players={players}
          seat={seat}
          prompt={prompt}
        >
          <Stepper
            step={step}
            last={last}
            description={`${prompt.title} ${prompt.detail}`}
            onStep={(to) => move({ step: to })}
          />
        </Board>
      </div>
      <Why
        game={reviewed}
        room={room}
        event={step - 1}
        players={players}
        onSeat={(mover) => move({ seat: mover })}
      />
      <TryFromHere
        record={replay.record}
        step={step}
        seat={trier}
        name={players[trier].name}
        over={table.phase === "over"}
      />
      {reviewing && (
        <Dialog wide title={t("review:title")} onClose={() => setReviewing(false)}>
          <GameReview
            game={reviewed}
            room={room}
            playersAt={playersAt}
            onRevisit={(mover, before) => {
              move({ seat: mover, step: before });
              setReviewing(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
