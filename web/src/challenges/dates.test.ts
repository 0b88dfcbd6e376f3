import { expect, it } from "vitest";
import { dateText, monthFrom, today } from "./dates";

it("takes the day from the device's own calendar, at either end of it", () => {
  expect(today(new Date(2027, 0, 4, 0, 1))).toBe("2027-01-04");
  expect(today(new Date(2027, 0, 4, 23, 59))).toBe("2027-01-04");
});

it("steps by months from any day", () => {
  expect([monthFrom("2027-01-31", 1), monthFrom("2027-01-31", -1)]).toEqual([
    "2027-02-01",
    "2026-12-01",
  ]);
});

it("names a date without moving it", () => {
  expect(dateText("2027-01-04", { weekday: "long" })).toBe("Monday");
});
