import { posix } from "node:path";
import { expect, it } from "vitest";

/** A folder imports only from those before it, and no feature of `screens` from another. */
const ORDER = [
  "settings",
  "i18n",
  "transport",
  "offline",
  "art",
  "ui",
  "app",
  "joining",
  "replays",
  "board",
  "groups",
  "chapters",
  "game",
  "challenges",
  "screens",
  "shell",
];

const sources = import.meta.glob<string>("./*/**/*.{ts,tsx}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function partOf(path: string) {
  const [folder = "", feature] = posix.normalize(path).split("/");
  return { rank: ORDER.indexOf(folder), feature: folder === "screens" ? feature : undefined };
}

/** The relative imports of one file that go against the order. */
function misplacedImports(file: string, text: string): string[] {
  const own = partOf(file);
  return [...text.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
    .map(([, written = ""]) => written)
    .filter((written) => {
      const other = partOf(posix.join(posix.dirname(file), written));
      return other.rank > own.rank || (other.rank === own.rank && other.feature !== own.feature);
    });
}

it("has a place in the order for every folder", () => {
  const folders = new Set(Object.keys(sources).map((file) => file.split("/")[1]));
  expect([...folders].sort()).toEqual([...ORDER].sort());
});

it("imports only from earlier folders", () => {
  const misplaced = Object.entries(sources).flatMap(([file, text]) =>
    misplacedImports(file, text).map((written) => `${file} imports ${written}`),
  );
  expect(misplaced).toEqual([]);
});

it.each([
  ["./game/Bar.tsx", "../screens/rules/Rules"],
  ["./screens/room/Room.tsx", "../replay/Viewer"],
  ["./board/Board.tsx", "../game"],
])("would notice %s importing %s", (file, written) => {
  expect(misplacedImports(file, `import { a } from "${written}";`)).toEqual([written]);
});
