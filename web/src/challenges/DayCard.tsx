import "./results.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Blossom, Portrait } from "../art";
import { t } from "../i18n";
import { openReplay } from "../replays/opened";
import type { DayResult, PartnersDay } from "../transport";
import { Button, CopyField, classes, Dialog, ErrorNotice, useLoad } from "../ui";
import { dateText } from "./dates";

const ROUNDS = [0, 1, 2, 3, 4, 5];

export function resultText({ ending, spent, rounds }: DayResult): string {
  return t(`challenges:result.${ending}`, { count: spent, round: rounds + 1 });
}

interface Day {
  date: string;
  result: DayResult;
  streak: number;
}

/** How far the game got and with how many bananas, which tells nothing of anybody's monkeys. */
function shareText({ date, result, streak }: Day): string {
  return [
    t("challenges:share.heading", { date: dateText(date, { dateStyle: "medium" }) }),
    ROUNDS.map((round) => (round < result.rounds ? "🌸" : "🍂")).join(""),
    `${resultText(result)} ${"🍌".repeat(result.spent)}`.trim(),
    streak > 1 && t("challenges:daily.streak", { count: streak }),
    // An address on a home network would be of no use to a friend.
    location.protocol === "https:" && `${location.origin}${location.pathname}#/daily`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Share(day: Day) {
  const [open, setOpen] = useState(false);
  const text = shareText(day);
  return (
    <>
      <Button variant="primary" icon="upload" onClick={() => setOpen(true)}>
        {t("challenges:share.title")}
      </Button>
      {open && (
        <Dialog title={t("challenges:share.title")} onClose={() => setOpen(false)}>
          <p class="day-shared">{text}</p>
          {"share" in navigator && (
            // Closing the phone's sheet counts as a failure.
            <Button variant="primary" onClick={() => navigator.share({ text }).catch(() => {})}>
              {t("challenges:share.send")}
            </Button>
          )}
          <CopyField
            label={t("challenges:share.label")}
            hint={t("challenges:share.hint")}
            value={text}
          />
        </Dialog>
      )}
    </>
  );
}

interface TryProps {
  face: ComponentChildren;
  who: string;
  result?: DayResult;
  children?: ComponentChildren;
}

function Try({ face, who, result, children }: TryProps) {
  return (
    <li class={classes("day-try", result?.ending === "won" && "day-won")}>
      {face}
      <div>
        <small>{who}</small> <strong>{result ? resultText(result) : "…"}</strong>
        <span class="day-rounds">
          {ROUNDS.map((round) => (
            <span key={round} class={classes(round >= (result?.rounds ?? 0) && "day-missed")}>
              <Blossom />
            </span>
          ))}
        </span>
      </div>
      {children}
    </li>
  );
}

/** A first try beside `partner`'s, and the way to share it. */
export function DayCard({ partners, ...day }: Day & { partners: () => Promise<PartnersDay> }) {
  const { value: theirs, error, reload } = useLoad(partners, [day.date]);
  return (
    <div class="day-card">
      <ul class="plain-list">
        <Try face={<Portrait of={0} />} who={t("challenges:daily.yours")} result={day.result} />
        <Try face={<Portrait of="momo" />} who={t("challenges:daily.bot")} result={theirs?.result}>
          <Button
            icon="play"
            label={t("challenges:daily.watch")}
            busy={!theirs && !error}
            onClick={() =>
              theirs && openReplay(theirs.record, { names: ["partner", "partner", "partner"] })
            }
          />
        </Try>
      </ul>
      <ErrorNotice error={error} onRetry={reload} />
      <Share {...day} />
    </div>
  );
}
