/** What a chapter adds to a room: its table and sound, its opening, and the campaign's ending. */

import "./tables/tables.css";
import "./tables/voyage.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { marimba, setVoice } from "../board/sound";
import type { Chapter, ChapterArt, RoomState } from "../transport";
import { useLoad } from "../ui";
import { endsJourney, openingFor } from "./due";
import { voices } from "./music";
import { markSeen, openingShown, wasSeen } from "./seen";

/** Where others may be waiting, or nobody holds the screen, an opening closes by itself. */
const SHARED_OPENING_MS = 9_000;

interface SettingProps {
  state: RoomState;
  watching?: boolean;
}

const useStory = () => useLoad(() => import("./Story"), []);

function useTable(art: ChapterArt | undefined): void {
  useLayoutEffect(() => {
    if (!art) return;
    document.documentElement.dataset.chapter = art;
    setVoice(voices[art]);
    return () => {
      delete document.documentElement.dataset.chapter;
      setVoice(marimba);
    };
  }, [art]);
}

function FirstOpening({
  name,
  chapter,
  brief,
}: {
  name: string;
  chapter: Chapter;
  brief: boolean;
}) {
  const { value: story, error } = useStory();
  const [closed, setClosed] = useState(false);
  const due = !closed && !error;
  useLayoutEffect(() => {
    openingShown.set(due);
    return () => openingShown.set(false);
  }, [due]);
  useLayoutEffect(() => {
    if (!story) return;
    markSeen(name);
    const timer = brief ? setTimeout(() => setClosed(true), SHARED_OPENING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [story]);
  return story && due ? <story.Opening chapter={chapter} onClose={() => setClosed(true)} /> : null;
}

/** Decided as a game is come upon, so that a move which plays itself cuts no reading short. */
function OpeningOnce({ state, watching }: SettingProps) {
  const { chapter, seats } = state;
  const [name] = useState(() => {
    const fitting = openingFor(state);
    return fitting && !wasSeen(fitting) ? fitting : null;
  });
  const brief = watching || seats.filter(({ player }) => player === "human").length > 1;
  return name && chapter ? <FirstOpening {...{ name, chapter, brief }} /> : null;
}

/** Drawn beside a room's game, once for the whole screen. */
export function ChapterSetting(props: SettingProps) {
  const { chapter, game, phase } = props.state;
  useTable(chapter?.art);
  return phase === "playing" ? <OpeningOnce key={game} {...props} /> : null;
}

function Finale({ state: { chapter, group, game_id } }: { state: RoomState }) {
  const { value: story } = useStory();
  // A list of scenarios with no chapters has no story that should break in.
  const game = chapter ? game_id : undefined;
  return story && group && <story.EndingButton {...{ group, game }} campaign={chapter?.campaign} />;
}

/** For the end panel. Nothing, unless this game has completed a journey. */
export function CampaignEnd({ state }: { state: RoomState }) {
  return endsJourney(state) ? <Finale state={state} /> : null;
}
