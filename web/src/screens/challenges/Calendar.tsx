import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { Blossom } from "../../art";
import { getDaily } from "../../challenges/calls";
import { resultText } from "../../challenges/DayCard";
import { dateText, dayText, monthFrom } from "../../challenges/dates";
import type { KnownGroup } from "../../groups";
import { t } from "../../i18n";
import type { Daily } from "../../transport";
import { Button, Card, classes, ErrorNotice, Icon, useLoad } from "../../ui";

type Day = Daily["month"][number];

const mark = ({ result }: Day) =>
  result && (result.ending === "won" ? <Blossom /> : <Icon name="check" />);

const dayName = ({ date, result }: Day) =>
  result ? `${dayText(date)}: ${resultText(result)}` : dayText(date);

const show = (date: string) => {
  navigate(`/daily?date=${date}`, { replace: true });
  scrollTo(0, 0);
};

interface MonthProps {
  days: Day[];
  chosen: string;
  today: string;
}

/** Seven days across a small phone are too narrow to be buttons, so a list does what a tap does. */
function Month({ days, chosen, today }: MonthProps) {
  // A result may lie after today, if the clock was set back since.
  const isOpen = (day: Day) => day.date <= today || day.result !== null;
  const monday = days.findIndex(({ weekday }) => weekday === 0);
  return (
    <>
      <div class="calendar" aria-hidden="true">
        {days.slice(monday, monday + 7).map(({ date }) => (
          <small key={date}>{dateText(date, { weekday: "narrow" })}</small>
        ))}
        {days.map((day) => (
          // biome-ignore lint/a11y: the list below is the accessible control
          <span
            key={day.date}
            class={classes(
              "calendar-day",
              isOpen(day) && "calendar-open",
              day.result && `calendar-${day.result.ending}`,
              day.date === chosen && "calendar-chosen",
            )}
            style={{ gridColumn: day.weekday + 1 }}
            onClick={() => isOpen(day) && show(day.date)}
          >
            {Number(day.date.slice(-2))}
            {mark(day)}
          </span>
        ))}
      </div>
      <select
        aria-label={t("challenges:calendar.pick")}
        value=""
        onChange={({ currentTarget }) => currentTarget.value && show(currentTarget.value)}
      >
        <option value="">{t("challenges:calendar.pick")}</option>
        {days.filter(isOpen).map((day) => (
          <option key={day.date} value={day.date}>
            {dayName(day)}
          </option>
        ))}
      </select>
    </>
  );
}

interface CalendarProps {
  known: KnownGroup;
  daily: Daily;
  today: string;
}

export function Calendar({ known, daily, today }: CalendarProps) {
  const [turned, turn] = useState<string | null>(null);
  const other = useLoad(async () => turned && (await getDaily(known, turned, today)), [turned]);
  const { month: days, date } = other.value || daily;
  const go = (months: number) => turn(monthFrom(turned ?? daily.date, months));
  return (
    <Card>
      <div class="calendar-head">
        <Button icon="back" label={t("challenges:calendar.earlier")} onClick={() => go(-1)} />
        <h2 class="first-capital" aria-live="polite">
          {dateText(date, { month: "long", year: "numeric" })}
        </h2>
        <Button
          icon="next"
          label={t("challenges:calendar.later")}
          disabled={monthFrom(turned ?? daily.date, 1) > today}
          onClick={() => go(1)}
        />
      </div>
      <ErrorNotice error={other.error} onRetry={other.reload} />
      <Month days={days} chosen={daily.date} today={today} />
      <dl class="figures">
        <div>
          <dt>{t("challenges:calendar.streak")}</dt>
          <dd>{daily.streak}</dd>
        </div>
        <div>
          <dt>{t("challenges:calendar.bestStreak")}</dt>
          <dd>{daily.best_streak}</dd>
        </div>
      </dl>
      <p class="muted">{t("challenges:calendar.about")}</p>
    </Card>
  );
}
