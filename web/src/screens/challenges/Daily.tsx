import { BriefingView } from "../../board";
import { getDaily, getPartnersDay } from "../../challenges/calls";
import { DayCard } from "../../challenges/DayCard";
import { dayText, useToday } from "../../challenges/dates";
import type { KnownGroup } from "../../groups";
import { t, text } from "../../i18n";
import { type Daily as DailyDeal, isRefusal } from "../../transport";
import { Button, Card, Notice, Page, useLoad } from "../../ui";
import { Calendar } from "./Calendar";
import { type ChallengeProps, forGroup, Waiting } from "./forGroup";
import { PlayButtons } from "./PlayButtons";

function Deal({ known, daily }: { known: KnownGroup; daily: DailyDeal }) {
  const { date, briefing, result, begun, streak, place } = daily;
  const step = result ? "practise" : begun ? "goOn" : "play";
  return (
    <Card>
      <div>
        <p class="muted first-capital">{dayText(date)}</p>
        <h2>{text(briefing.name)}</h2>
      </div>
      {result && (
        <DayCard {...{ date, result, streak }} partners={() => getPartnersDay(known, date)} />
      )}
      <BriefingView briefing={briefing} />
      {!result && <p>{t(`challenges:daily.place.${place}`)}</p>}
      <PlayButtons
        known={known}
        challenge={{ kind: "daily", date }}
        label={t(`challenges:daily.${step}`)}
        modest={result !== null}
      />
      <p class="muted">{t(result ? "challenges:daily.practice" : "challenges:daily.about")}</p>
    </Card>
  );
}

function Daily({ known, query, groupChoice }: ChallengeProps) {
  const today = useToday();
  const date = query.get("date") ?? today;
  const { value: daily, ...loading } = useLoad(() => getDaily(known, date, today), [date, today]);
  const early = daily && daily.date > today && !daily.result && !daily.begun;
  return (
    <Page class="challenge" title={t("challenges:daily.title")} back="#/challenges">
      {groupChoice}
      {early || isRefusal(loading.error, "bad_date", "no_such_route") ? (
        <Notice action={<Button href="#/daily">{t("challenges:daily.open")}</Button>}>
          {t(early ? "challenges:daily.early" : "challenges:daily.noSuchDay")}
        </Notice>
      ) : daily ? (
        <>
          <Deal key={daily.date} known={known} daily={daily} />
          <Calendar key={`of ${daily.date}`} known={known} daily={daily} today={today} />
        </>
      ) : (
        <Waiting {...loading} />
      )}
    </Page>
  );
}

export default forGroup("challenges:daily.title", Daily);
