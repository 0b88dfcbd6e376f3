import { list, t, text } from "../../i18n";
import { type Glance, glanceAt, heldRooms } from "../../transport";
import { Button, useLoad } from "../../ui";

const roomsAsked = 8;
const roomsShown = 3;

/** A table is worth going back to for its people, for its game, or because it was the last. */
function worthShowing({ people, phase, outdated }: Glance, index: number): boolean {
  return people.length > 1 || (phase === "over" ? index === 0 : !outdated);
}

async function openTables(): Promise<Glance[]> {
  const glances = await Promise.all(heldRooms.get().slice(0, roomsAsked).map(glanceAt));
  return glances
    .filter((glance, index): glance is Glance => glance !== null && worthShowing(glance, index))
    .slice(0, roomsShown);
}

/** The ways back to this device's latest tables. */
export function Resume() {
  const { value: tables = [] } = useLoad(openTables, []);
  return tables.map(({ code, phase, number, name, people }) => (
    <Button key={code} class="home-resume" href={`#/room/${code}`} icon="history">
      <span>
        <small>{t(phase === "over" ? "home:resumeAfter" : "home:resume")}</small>{" "}
        {number === null ? text(name) : `${number}. ${text(name)}`}
        {people.length > 1 && <small class="muted"> {list(people)}</small>}
      </span>
    </Button>
  ));
}
