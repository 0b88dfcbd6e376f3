import { isBotName } from "../board";
import {
  type GameRecord,
  getGameReview,
  getReview,
  heldRoom,
  isRefusal,
  type Review,
  SEATS,
  type Seat,
  type SeatKey,
} from "../transport";
import { useLoad } from "../ui";

export interface ReviewedGame {
  record: GameRecord;
  /** Where the service stores it. */
  id?: string;
  names?: readonly (string | null)[];
}

async function fetchReview({ record, id, names }: ReviewedGame, code?: string, key?: SeatKey) {
  const people = names?.filter((name) => !isBotName(name ?? "")) ?? [];
  // A record's review needs nothing stored, so offline it holds up no game.
  if (!id || people.length < 2) {
    return getReview(
      record,
      SEATS.filter((seat) => names?.[seat] === "partner"),
    );
  }
  if (!code || !key) return getGameReview(id);
  return getGameReview(id, { code, token: key.token }).catch((error): Promise<Review> => {
    if (isRefusal(error, "no_such_room", "bad_token")) return getGameReview(id);
    throw error;
  });
}

/**
 * The review that this device may show. If it is one person's, that has their own faults. If it is
 * passed around, it has nobody's until one of its `readers` is chosen.
 */
export function useReview(game: ReviewedGame, room: string | undefined, reader?: Seat) {
  const { keys = [], covered = false } = room ? heldRoom(room) : {};
  const personal = keys.length === 1 && !covered;
  const key = personal ? keys[0] : keys.find(({ seat }) => seat === reader);
  const { value, error, reload } = useLoad(
    async () => ({ reader, review: await fetchReview(game, room, key) }),
    [game.id, reader],
  );
  // One reader's faults must not linger while the next one's load.
  const review = value?.reader === reader ? value?.review : undefined;
  return { review, error, reload, readers: personal ? [] : keys.map(({ seat }) => seat) };
}
