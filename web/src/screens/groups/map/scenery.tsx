import { pen } from "../../../art/palette";
import { props } from "../../../chapters/scenes/props";
import type { ChapterArt } from "../../../transport";

const landscapes: Record<ChapterArt, readonly (keyof typeof props)[]> = {
  orchard: ["palm", "cherry", "pond", "peach"],
  mizaru: ["bamboo", "lantern", "pine"],
  kikazaru: ["falls", "bell", "pond", "pine"],
  iwazaru: ["gate", "maple", "lantern", "ginkgo"],
  summit: ["snowPine", "cairn", "gate", "snowPine", "pagoda"],
  river: ["willow", "reeds", "mill", "pond"],
  market: ["stall", "lanterns", "pagoda", "stall", "lanterns"],
  shore: ["palm", "crab", "lighthouse", "shell", "boat"],
  storm: ["wave", "boat", "whale", "wave", "lighthouse"],
  spring: ["hotSpring", "palm", "cairn", "hotSpring", "sprout"],
};

/** The `index`-th thing by the roadside in a landscape. */
export function Roadside({ art, index }: { art: ChapterArt; index: number }) {
  const names = landscapes[art];
  return (
    <svg class="map-roadside" viewBox="0 0 100 100" aria-hidden="true" {...pen}>
      <ellipse cx="50" cy="93" rx="36" ry="5" fill="#0002" stroke="none" />
      {props[names[index % names.length] ?? "pine"]}
    </svg>
  );
}

/** A row's grass and flowers, which a road that swings the other way mirrors. */
export function Meadow() {
  return (
    <svg
      class="map-meadow"
      viewBox="0 0 400 124"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path class="map-patch" d="M290 92c-6-22 40-34 80-30s60 34 20 44-94 8-100-14z" />
      {["24 104", "226 34", "46 22", "372 118", "262 72"].map((place) => (
        <path key={place} class="map-grass" d={`M${place}l-4-7m7 7v-10m3 10l4-7`} />
      ))}
      <path class="map-flowers" d="M20 60h.01M28 66h.01M250 14h.01M258 19h.01M120 118h.01" />
    </svg>
  );
}

const hills = "M0 70Q70 30 150 62T320 52 480 58 640 46V130H0z";
const crags = "M0 80l60-44 44 34 66-52 70 62 50-30 60 34 70-62 60 50 50-34 110 46V130H0z";
const roofs = `M0 130V78${"h14l10-14h36l10 14h12V62l-8-2 18-18h26l18 18-8 2v16".repeat(5)}V130z`;
const swell = `M0 130V74${"q30 0 44-26 22-10 30 8-16 0-14 10t20 8".repeat(8)}V130z`;
const horizons: Partial<Record<ChapterArt, string>> = {
  mizaru: crags,
  kikazaru: crags,
  market: roofs,
  shore: "M0 66h640v64H0z",
  storm: swell,
};

/** A chapter's sky and distant hills, which end in the colour of its ground. */
export function Skyline({ art }: { art: ChapterArt }) {
  const night = art === "mizaru" || art === "market" || art === "storm";
  return (
    <svg
      class="map-skyline"
      viewBox="0 0 640 130"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {night ? (
        <path d="M368 16a19 19 0 1 0 18 28 16 16 0 0 1-18-28z" fill="#fff3b8" />
      ) : (
        <circle
          cx="430"
          cy="36"
          r="22"
          fill={art === "orchard" || art === "shore" ? "#ffd95e" : "#ff9d7a"}
        />
      )}
      <path
        class="map-clouds"
        d={
          night
            ? "M60 20h.01M130 22h.01M215 14h.01M290 26h.01M462 14h.01M520 22h.01M590 12h.01"
            : "M190 24h50M172 34h44M500 20h56M60 26h40"
        }
        stroke-width={night ? 4 : 11}
      />
      {art === "summit" || art === "spring" ? (
        <>
          <path class="map-far" d="M90 130Q240 90 296 12h48Q400 90 550 130z" />
          <path
            d="M296 12h48q12 17 28 32l-22-5-12 14-18-13-17 13-12-14-23 5q16-15 28-32z"
            fill="#fff"
          />
        </>
      ) : (
        <path class="map-far" d={horizons[art] ?? hills} />
      )}
      <path class="map-near" d="M0 92q90-30 190-4t220-4 230 6v40H0z" />
      <path class="map-ground" d="M0 116q150-22 320-8t320-4v28H0z" />
    </svg>
  );
}
