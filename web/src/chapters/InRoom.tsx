/** What a chapter adds to a room: its table and sound, its opening, and the campaign's ending. */

import "./tables/tables.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { marimba, setVoice } from "../board/sound";
import type { Chapter, ChapterArt, RoomState } from "../transport";
import { useLoad } from "../ui";
import { endsCampaign, openingFor } from "./due";
import { voices } from "./music";
import { markSeen, openingShown, wasSeen } from "./seen";

/** Where others may be waiting, or nobody holds the screen, an opening closes by itself. */
const SHARED_OPENING_MS = 9_000;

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
  useEffect(() => {
    if (!story) return;
    markSeen(name);
    const timer = brief ? setTimeout(() => setClosed(true), SHARED_OPENING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [story]);
  return story && due ? <story.Opening chapter={chapter} onClose={() => setClosed(true)} /> : null;
}

function OpeningOnce(props: Parameters<typeof FirstOpening>[0]) {
  const [fresh] = useState(() => !wasSeen(props.name));
  return fresh ? <FirstOpening {...props} /> : null;
}

/** Drawn beside a room's game, once for the whole screen. */
export function ChapterSetting({ state, watching }: { state: RoomState; watching?: boolean }) {
  const { chapter, seats } = state;
  useTable(chapter?.art);
  const name = openingFor(state);
  const brief = watching || seats.filter(({ player }) => player === "human").length > 1;
  return name && chapter ? <OpeningOnce key={name} {...{ name, chapter, brief }} /> : null;
}

function Finale({ state: { chapter, group, game_id } }: { state: RoomState }) {
  const { value: story } = useStory();
  // A list of scenarios with no chapters has no story that should break in.
  const game = chapter ? game_id : undefined;
  return story && group && <story.EndingButton {...{ group, game }} campaign={chapter?.campaign} />;
}

/** For the end panel. Nothing, unless this game has completed the campaign. */
export function CampaignEnd({ state }: { state: RoomState }) {
  return endsCampaign(state) ? <Finale state={state} /> : null;
}
