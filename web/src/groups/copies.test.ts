import { expect, test } from "vitest";
import { exportFileName, linkedPath } from "./copies";

test("an exported file's name holds only letters and digits of the group's", () => {
  expect(exportFileName("../Família: Lima?")).toBe("sambiki-família-lima.json");
  expect(exportFileName("🐒")).toBe("sambiki-group.json");
});

test("a pasted link is found among other words, and nothing else is taken for one", () => {
  expect(linkedPath("Ours: http://pc:8080/#/group-link/ab2/cd3. Bye")).toBe("/group-link/ab2/cd3");
  expect(linkedPath("http://pc:8080/#/group-link/ab2")).toBeUndefined();
  expect(linkedPath("http://pc:8080/#/room/BCDFGH")).toBeUndefined();
});
