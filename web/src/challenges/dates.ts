/** Dates as "2027-01-31", by this device's own calendar. Only `today` looks at a clock. */

import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n";

const CHECK_MS = 30_000;

const atUtc = (date: string) => new Date(`${date}T00:00Z`);
const written = (date: Date) => date.toISOString().slice(0, 10);

export function today(now = new Date()): string {
  return written(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

/** It changes at midnight, and when a phone wakes on another day. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const look = () => setDate(today());
    const timer = setInterval(look, CHECK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return date;
}

/** The first day of the month that is so many after the date's. */
export function monthFrom(date: string, months: number): string {
  const first = atUtc(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return written(first);
}

export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return atUtc(date).toLocaleDateString(language.get(), { ...options, timeZone: "UTC" });
}

export const dayText = (date: string) =>
  dateText(date, { weekday: "long", day: "numeric", month: "long" });
