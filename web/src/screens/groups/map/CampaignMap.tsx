import "./map.css";
import { useState } from "preact/hooks";
import { Monkey, Portrait, type WiseMonkey } from "../../../art";
import { EndingButton, OpeningAgain } from "../../../chapters/Story";
import { StarRow, standingIn } from "../../../groups";
import { t, text } from "../../../i18n";
import type { Chapter, ChapterArt, Group, MapScenario, Mode } from "../../../transport";
import { Button, classes } from "../../../ui";
import { groupHref } from "../groupScreen";
import { across, type Region, regions, road } from "./layout";
import { Meadow, Roadside, Skyline } from "./scenery";

const hosts: Record<ChapterArt, WiseMonkey[]> = {
  orchard: [],
  mizaru: ["mizaru"],
  kikazaru: ["kikazaru"],
  iwazaru: ["iwazaru"],
  summit: ["mizaru", "kikazaru", "iwazaru"],
  river: [],
  market: [],
  shore: [],
  storm: ["mizaru", "kikazaru", "iwazaru"],
  spring: [],
};

/** Moves the view and the focus to where the group is. */
export function showCurrentStop(): void {
  const stop = document.querySelector<HTMLElement>(".map-stop[aria-current]");
  stop?.focus({ preventScroll: true });
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  stop?.scrollIntoView({ block: "center", behavior: calm ? "auto" : "smooth" });
}

interface Journey {
  group: Group;
  mode: Mode;
  /** The scenario that the group stands at: past the last once all are won, 0 with no run. */
  reached: number;
}

function Stop({ scenario, group, mode }: Journey & { scenario: MapScenario }) {
  const { number, name, wins, losses, stars } = scenario;
  const standing = standingIn(group, mode);
  const here = number === standing.number;
  const passed = standing.way.continues ? scenario.passed.includes(mode) : wins > 0;
  const tally = [
    scenario.house_rules && t("house:onMap"),
    wins > 0 && t("groups:map.wins", { count: wins }),
    losses > 0 && t("groups:map.losses", { count: losses }),
  ].filter(Boolean);
  return (
    <a
      class={classes("map-stop", passed && "map-passed")}
      style={{ left: `${across(number)}%` }}
      aria-current={here ? "step" : undefined}
      href={groupHref(group, here ? `/play?mode=${mode}` : `/play?mode=single&scenario=${number}`)}
    >
      {here && (
        <span class="map-team">
          <Monkey monkey="w2" />
          <Monkey monkey="b2" />
          <Monkey monkey="g2" />
        </span>
      )}
      <span class="map-marker">{number}</span>{" "}
      <span class="map-sign">
        <strong>{text(name)}</strong> {tally.length > 0 && <small>{tally.join(" · ")}</small>}
        {(here || passed) && (
          <span class="visually-hidden"> {t(here ? "groups:map.here" : "groups:map.passed")}</span>
        )}
      </span>{" "}
      {stars > 0 && <StarRow count={stars} />}
    </a>
  );
}

function ChapterSign({ chapter }: { chapter: Chapter }) {
  const [open, setOpen] = useState(false);
  const title = text(chapter.title);
  return (
    <>
      <header class="map-chapter">
        <div class="map-hosts">
          {hosts[chapter.art].map((host) => (
            <Portrait key={host} of={host} />
          ))}
        </div>
        <h3>
          <small>{t("groups:map.chapter", { number: chapter.number })}</small> {title}
        </h3>
        <Button icon="book" label={t("chapters:story", { title })} onClick={() => setOpen(true)} />
      </header>
      {open && <OpeningAgain chapter={chapter} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Where a journey that the group has won gives way to the next. */
function PastEnding({ group, mode, scenario }: Journey & { scenario: number }) {
  const standing = standingIn(group, mode);
  if (standing.ending?.scenario !== scenario) return null;
  return (
    <div class="map-ending">
      <EndingButton group={standing} campaign={group.campaign.id} />
    </div>
  );
}

function MapRegion({ region, ...journey }: Journey & { region: Region }) {
  const { chapter, scenarios } = region;
  const art = chapter?.art ?? "orchard";
  const numbers = scenarios.map(({ number }) => number);
  const last = numbers.at(-1) ?? 0;
  const exit = last < journey.group.campaign.scenarios.length ? numbers.length + 0.5 : undefined;
  const walked = numbers.filter((number) => number <= journey.reached);
  return (
    <div class={`map-region map-${art}`}>
      <Skyline art={art} />
      {chapter && <ChapterSign chapter={chapter} />}
      <div class="map-land">
        <svg
          class="map-road"
          viewBox={`0 0 100 ${numbers.length}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path class="map-road-edge" d={road(numbers, exit)} />
          <path class="map-road-top" d={road(numbers, exit)} />
          <path
            class="map-road-walked"
            d={road(walked, journey.reached > last ? exit : undefined)}
          />
        </svg>
        <ol class="plain-list" start={numbers[0]}>
          {scenarios.map((scenario, row) => (
            <li
              key={scenario.number}
              class={across(scenario.number) < 50 ? "map-left" : "map-right"}
            >
              <Meadow />
              <Roadside art={art} index={row} />
              <Stop scenario={scenario} {...journey} />
            </li>
          ))}
        </ol>
      </div>
      {exit && <PastEnding {...journey} scenario={last} />}
    </div>
  );
}

/** The campaign as a road through its chapters. Any stop can be played. */
export function CampaignMap({ group, mode, name }: { group: Group; mode: Mode; name: string }) {
  const { way, number, scenarios } = standingIn(group, mode);
  const reached = way.continues ? (number ?? scenarios + 1) : 0;
  return (
    <section class="map" aria-labelledby="map-title">
      <h2 id="map-title">{name}</h2>
      {regions(group.campaign).map((region, index) => (
        <MapRegion key={index} {...{ region, group, mode, reached }} />
      ))}
    </section>
  );
}
