import type { ScreenProps } from "../../app";
import { readCode } from "../../joining/code";
import { useHeldSeats } from "../../transport";
import { useBotStrength } from "./botStrength";
import { Lobby } from "./Lobby";
import { useNews } from "./news";
import { PassAndPlay } from "./PassAndPlay";
import { RoomFrame } from "./RoomFrame";
import { RoomGame } from "./RoomGame";
import type { Sitting } from "./sitting";
import { Welcome } from "./Welcome";

function Seated({ sitting }: { sitting: Sitting }) {
  useNews(sitting);
  useBotStrength(sitting);
  if (!sitting.state.table) return <Lobby sitting={sitting} />;
  if (sitting.held.length > 1) return <PassAndPlay sitting={sitting} />;
  return <RoomGame sitting={sitting} as={sitting.held[0]} />;
}

/** The one address of a room: it invites a newcomer, and returns a player to their seat. */
export default function Room({ params }: ScreenProps) {
  const code = readCode(params.code ?? "");
  const keys = useHeldSeats(code);
  return <RoomFrame code={code} keys={keys} screen={keys.length > 0 ? Seated : Welcome} />;
}
