/** A chapter's opening and a journey's ending. A room fetches these only when one is due. */

import "./story.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { GroupStanding } from "../groups";
import { t, text } from "../i18n";
import type { Chapter, GroupSummary } from "../transport";
import { Button, Dialog } from "../ui";
import { playTheme } from "./music";
import { Scene } from "./scenes/Scene";
import { markSeen, wasSeen } from "./seen";

/** The win is cheered first. */
const ENDING_AFTER_MS = 2_500;

interface OpeningProps {
  chapter: Chapter;
  onClose: () => void;
}

/** Over the far side of a table. It is not modal: the hand stays in reach, and play goes on. */
export function Opening({ chapter, onClose }: OpeningProps) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    playTheme(chapter.art, chapter.art);
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
    const leave = (event: Event) => {
      const outside = !card.current?.contains(event.target as Node);
      if (event instanceof KeyboardEvent ? event.key === "Escape" : outside) onClose();
    };
    // Not on the way down, when a tip that then appears could move what is being pressed.
    const events = ["click", "pointerup", "keyup"];
    for (const name of events) addEventListener(name, leave, true);
    return () => {
      for (const name of events) removeEventListener(name, leave, true);
    };
  }, []);
  return (
    <section ref={card} class="opening" aria-labelledby="opening-title" tabIndex={-1}>
      <Scene of={chapter.art} />
      <Button icon="next" onClick={onClose}>
        {t("lesson:skip")}
      </Button>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="opening-words" tabIndex={0}>
        <h2 id="opening-title">
          <small>{t("groups:map.chapter", { number: chapter.number })}</small> {text(chapter.title)}
        </h2>
        {chapter.story && <p>{text(chapter.story)}</p>}
      </div>
    </section>
  );
}

/** The same, for somebody who asks for it on the map. */
export function OpeningAgain({ chapter, onClose }: OpeningProps) {
  useEffect(() => playTheme(chapter.art, chapter.art), []);
  return (
    <Dialog title={text(chapter.title)} onClose={onClose}>
      <Scene of={chapter.art} />
      {chapter.story && <p class="tale">{text(chapter.story)}</p>}
    </Dialog>
  );
}

const endings = { summit: "ending", spring: "sapling" } as const;

interface EndingProps {
  group: GroupSummary;
  /** The ID of the campaign. */
  campaign?: string;
}

/** It names the group and no player, since other people may have won some of its games. */
function Ending({ group, campaign, onClose }: EndingProps & { onClose: () => void }) {
  const ours = campaign === "builtin";
  // The cherry trees are our own campaign's story, and no other's.
  const art = group.ending?.art === "spring" ? "spring" : "summit";
  const tale = ours ? (`chapters:ending.${art}` as const) : "chapters:ending";
  const scene = endings[art];
  useEffect(() => playTheme(scene, art), []);
  const mode = t(`groups:modes.${group.mode}`);
  return (
    <Dialog title={t(`${tale}.title`)} onClose={onClose}>
      <div class="stack finale">
        <Scene of={scene} />
        <div class="stack">
          <p class="tale">{t(`${tale}.story`)}</p>
          <div class="ending-scroll">
            <h3>
              {group.name} <small>{mode}</small>
            </h3>
            <GroupStanding group={group} />
          </div>
          <p class="ending-credit muted">
            {t("chapters:ending.credit")} {ours && t("groups:ours")}
          </p>
        </div>
      </div>
    </Dialog>
  );
}

/** With the ID of the `game` that has just won it, the ending also opens by itself, once. */
export function EndingButton({ game, ...ending }: EndingProps & { game?: string }) {
  const [open, setOpen] = useState(false);
  function show() {
    if (game) markSeen(game);
    setOpen(true);
  }
  useEffect(() => {
    const timer = setTimeout(() => {
      if (game && !wasSeen(game) && !document.querySelector("dialog[open]")) show();
    }, ENDING_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <Button icon="star" onClick={show}>
        {t("chapters:ending.see")}
      </Button>
      {open && <Ending {...ending} onClose={() => setOpen(false)} />}
    </>
  );
}
