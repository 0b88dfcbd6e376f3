import { Emblem } from "../../art";
import { getDaily, getLogbook } from "../../challenges/calls";
import { resultText } from "../../challenges/DayCard";
import { dayText, useToday } from "../../challenges/dates";
import { t, text } from "../../i18n";
import type { Daily } from "../../transport";
import { Button, Card, Page, useLoad } from "../../ui";
import { type ChallengeProps, forGroup, Waiting } from "./forGroup";
import { Picture, type PictureName } from "./pictures";

function TodaysDeal({ daily: { date, briefing, result, streak } }: { daily: Daily }) {
  return (
    <Card class="todays-deal">
      <span class="challenge-disc">
        <Emblem name="calendar" />
      </span>
      <div>
        <h2>{t("challenges:daily.title")}</h2>
        <p class="muted first-capital">{dayText(date)}</p>
        <p>
          <strong>{result ? resultText(result) : text(briefing.name)}</strong>
        </p>
        {streak > 1 && <p class="badge">{t("challenges:daily.streak", { count: streak })}</p>}
      </div>
      <Button variant={result ? "secondary" : "primary"} icon="next" href="#/daily">
        {t(result ? "challenges:daily.seeResult" : "challenges:daily.open")}
      </Button>
    </Card>
  );
}

function Way({ name, progress }: { name: PictureName; progress?: string | false }) {
  return (
    <a class="button challenge-way" href={`#/${name}`}>
      <span class="challenge-disc">
        <Picture name={name} />
      </span>
      <strong>{t(`challenges:${name}.title`)}</strong>{" "}
      <span class="muted">{progress || t(`challenges:${name}.hint`)}</span>
    </a>
  );
}

function Challenges({ known, groupChoice }: ChallengeProps) {
  const today = useToday();
  const daily = useLoad(() => getDaily(known, today, today), [today]);
  const {
    puzzles = 0,
    floors = 0,
    missions = 0,
  } = useLoad(() => getLogbook(known), []).value ?? {};
  return (
    <Page title={t("challenges:title")}>
      {groupChoice}
      {daily.value ? <TodaysDeal daily={daily.value} /> : <Waiting {...daily} />}
      {(daily.value || daily.error) && (
        <nav class="challenge-ways" aria-label={t("challenges:title")}>
          <Way
            name="puzzles"
            progress={puzzles > 0 && t("challenges:puzzles.solved", { count: puzzles })}
          />
          <Way
            name="tower"
            progress={floors > 0 && t("challenges:tower.best", { count: floors })}
          />
          <Way
            name="mission"
            progress={missions > 0 && t("challenges:mission.won", { count: missions })}
          />
          <Way name="record" />
        </nav>
      )}
    </Page>
  );
}

export default forGroup("challenges:title", Challenges);
