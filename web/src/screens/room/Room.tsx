import { useEffect } from "preact/hooks";
import type { ScreenProps } from "../../app";
import { ChapterSetting } from "../../chapters/InRoom";
import { readCode } from "../../joining/code";
import { recoverSeat, useHeldRoom, visitRoom } from "../../transport";
import { useBotStrength } from "./botStrength";
import { useClaimAnswer } from "./claim";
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
  useEffect(() => visitRoom(sitting.state.code), []);
  if (!sitting.state.table) return <Lobby sitting={sitting} />;
  return (
    <>
      <ChapterSetting state={sitting.state} />
      {sitting.shared ? (
        <PassAndPlay sitting={sitting} />
      ) : (
        <RoomGame sitting={sitting} as={sitting.held[0]} />
      )}
    </>
  );
}

function Present({ sitting }: { sitting: Sitting }) {
  const { state, held } = sitting;
  useClaimAnswer(state);
  useEffect(() => void recoverSeat(state.code), [state.version]);
  return held.length > 0 ? <Seated sitting={sitting} /> : <Welcome sitting={sitting} />;
}

/** The one address of a room: it invites a newcomer, and returns a player to their seat. */
export default function Room({ params }: ScreenProps) {
  return <RoomFrame room={useHeldRoom(readCode(params.code ?? ""))} screen={Present} />;
}
