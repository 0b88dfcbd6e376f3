/** The lands of the second journey, on the grid of `pictures`. */

import { Head } from "../../art/Head";
import { golden, pen, russet } from "../../art/palette";
import { Dots, Glow, OldTree, Prop, Sky, Wisps } from "./parts";
import { PaperLantern } from "./voyageProps";

export const river = (
  <>
    <Sky id="river" top="#a5dcec" bottom="#fff1cf" />
    <Glow at="262 92" size={19} colour="#fff3b0" />
    <Wisps d="M190 52h54M210 62h50M320 44h50" size={10} opacity={0.85} />
    <path d="M30 140q60-22 88-62h26q28 40 88 62z" fill="#a9b4e0" />
    <OldTree at="131 80" size={0.24} blooms />
    <path d="M0 126q80-22 170 0t230-10v60H0z" fill="#a9d6a4" />
    <path d="M0 150q120-22 220-8t180-6v104H0z" fill="#8cc673" />
    <path
      d="M176 128c30 6-4 14 24 22 50 12 140 14 200 30v60H0v-52c60-22 170-18 160-36-6-12 22-16 8-24z"
      fill="#62bfd0"
    />
    <Prop name="mill" at="336 164" size={0.85} />
    <Prop name="willow" at="44 163" size={1.3} />
    <Wisps d="M40 210h36M70 228h50M310 196h40M290 230h44M176 162h22" size={3} opacity={0.7} />
    <g {...pen} stroke-width="1.8">
      {[194, 202, 210].map((y) => (
        <rect key={y} x={300 - y} y={y} width={2 * y - 196} height="10" rx="5" fill="#c9955a" />
      ))}
      <path d="M128 194l-10 26M280 194l10 26" stroke="#f3dfae" stroke-width="3" />
      <path d="M312 226l-24-92" stroke-width="3" />
    </g>
    <Prop name="reeds" at="376 244" size={0.8} />
    <Prop name="reeds" at="20 248" size={0.6} />
    <g class="scene-petals">
      <Dots at="150 96,180 84,206 108,230 124,104 112,60 222,340 214" size={5} colour="#ffa9c2" />
    </g>
  </>
);

/** Each is where one hangs from the string, and its colour. */
const festoon = [
  ["40 56", "#e0523a"],
  ["92 69", "#ffc94d"],
  ["146 77", "#fff6e0"],
  ["200 80", "#e0523a"],
  ["254 77", "#ffc94d"],
  ["308 69", "#fff6e0"],
  ["360 56", "#e0523a"],
] as const;

export const market = (
  <>
    <Sky id="market" top="#2c2059" bottom="#d9728a" />
    <Dots at="70 26,130 44,190 20,250 46,330 24,380 84,16 92" size={2.4} colour="#fff" />
    <path
      d={`M0 190v-52${"h8l8-12h30l8 12h8v-14l-7-2 15-14h22l15 14-7 2v14".repeat(4)}v52z`}
      fill="#573a72"
    />
    <g class="scene-twinkle">
      <Dots
        at="130 152,176 134,186 134,226 152,238 152,280 134,182 156"
        size={6}
        colour="#ffd98a"
      />
    </g>
    <path d="M0 176h400v64H0z" fill="#a8747a" />
    <ellipse cx="200" cy="214" rx="130" ry="28" fill="#ffd98a" opacity=".35" />
    <path
      d="M130 186h22m14 0h26m18 0h20m14 0h24M20 226h30m16 6h28m196 0h30m18-7h34M176 234h44"
      stroke="#7d5262"
      stroke-width="4"
      stroke-linecap="round"
    />
    <Prop name="stall" at="56 208" size={1.3} />
    <Prop name="stall" at="346 208" size={1.3} />
    <g {...pen} stroke-width="1.5">
      <path d="M0 42q200 78 400 0" fill="none" />
      {festoon.map(([at, colour]) => (
        <PaperLantern key={at} at={at} colour={colour} />
      ))}
    </g>
  </>
);

export const shore = (
  <>
    <Sky id="shore" top="#6cc4f2" bottom="#e6f8ff" />
    <Glow at="128 70" size={20} colour="#ffe27a" />
    <Wisps d="M190 60h56M212 70h52M30 36h44" size={11} opacity={0.9} />
    <path d="M176 124q16-6 24-20h10q8 14 26 20z" fill="#a08aa6" />
    <path d="M0 122h400v80H0z" fill="#35a9d0" />
    <path d="M0 150q100-10 200 0t200-4v60H0z" fill="#74d3d8" />
    <Wisps d="M96 134h30M150 142h36M250 134h24" size={2.5} opacity={0.8} />
    <path d="M310 150q20-26 90-30v34z" fill="#8cc673" />
    <Prop name="lighthouse" at="362 132" size={0.85} />
    <path d="M0 166q40 14 80 4 40 14 80 4 44 14 84 2 40 12 80 0 40 10 76-2v40H0z" fill="#fff" />
    <path d="M0 176q100 8 200 10t200-4v58H0z" fill="#f8e2a8" />
    <Prop name="boat" at="286 212" size={1.3} />
    <Prop name="palm" at="26 192" size={1.45} />
    <Prop name="crab" at="368 232" size={0.5} />
    <Prop name="shell" at="228 234" size={0.3} />
    <Dots at="16 228,104 232,320 228,210 200" size={3} colour="#d9b977" />
    <path
      d="M270 92q6-7 12 0 6-7 12 0M296 74q5-6 10 0 5-6 10 0"
      {...pen}
      stroke-width="1.6"
      fill="none"
    />
  </>
);

const crests = (y: number, from: number) =>
  `M${from} 240V${y}${"q30 0 44-24 20-10 30 6-16 0-14 10t20 8".repeat(6)}V240z`;

export const storm = (
  <>
    <Sky id="storm" top="#262c4a" bottom="#6f86a8" />
    <path class="scene-twinkle" d="M338 40l-26 46h16l-14 40 40-54h-17l17-32z" fill="#ffe27a" />
    <Dots at="0 24,48 34,96 20,300 26,346 36,396 24,150 6,250 4" size={62} colour="#454c70" />
    <Prop name="whale" at="48 160" size={0.75} />
    <path d={crests(166, -30)} fill="#3d6a94" />
    <g {...pen} stroke-width="1.8" transform="rotate(-6 200 170)">
      <path d="M200 170V34" stroke-width="4" />
      <path d="M202 34l26 7-26 8z" fill="#e0523a" />
      <path d="M152 54h96q22 32 0 64h-96q22-32 0-64z" fill="#fff6e0" />
      <path
        d="M210 70h.01M224 81h.01M219 97h.01M201 97h.01M196 81h.01"
        stroke="#ffa9c2"
        stroke-width="16"
      />
      <path d="M210 85h.01" stroke="#ee6f98" stroke-width="9" />
      <path d="M88 152q14 12 34 12h156q20 0 34-14-4 46-44 56H132q-38-10-44-54z" fill="#a9743f" />
      <path d="M102 180h196M116 194h168" stroke="#0003" />
    </g>
    <path d={crests(216, -60)} fill="#2f85b5" stroke="#e6f8ff" stroke-width="3" />
    <path
      class="scene-falling"
      d="M60 40L20 200M120 30L84 170M290 50l-30 120M392 60l-36 140M160 0l-12 50"
      stroke="#cfe6f7"
      stroke-width="2"
      stroke-linecap="round"
      stroke-dasharray="12 22"
      opacity=".7"
    />
  </>
);

/** The island's own monkeys, up to their chins in its warm pool. */
function Bathers({ at }: { at: string }) {
  return (
    <g {...pen} stroke-width="1.8" transform={`translate(${at})`}>
      <path d="M-84 0c0-34 168-34 168 0 0 32-168 32-168 0z" fill="#77727c" />
      <ellipse cy="-2" rx="70" ry="16" fill="#8fe0d8" />
      {[-40, 2, 42].map((x, index) => (
        <g
          key={x}
          transform={`translate(${x} ${index === 1 ? -8 : -14}) scale(${index ? 0.6 : 0.8})`}
        >
          <ellipse cy="19" rx="27" ry="6" fill="none" stroke="#fff" />
          <Head coat={index === 1 ? russet : golden} expression="smile" />
        </g>
      ))}
      <path
        class="scene-rays"
        d="M-66-22c-10-14 8-20-2-36M-8-30c-10-14 8-20-2-36M64-24c-10-14 8-20-2-36"
        fill="none"
        stroke="#fff"
        stroke-width="6"
        opacity=".7"
      />
    </g>
  );
}

export const spring = (
  <>
    <Sky id="spring" top="#f7b7a3" bottom="#fff3c9" />
    <Glow at="96 122" size={24} colour="#fff8dc" />
    <path d="M0 130h400v50H0z" fill="#7ccbd8" />
    <Wisps d="M76 138h40M86 146h22" size={3} opacity={0.8} />
    <Prop name="boat" at="150 152" size={0.36} />
    <Dots at="292 56,304 42,324 34,348 30" size={22} colour="#fff9" />
    <path d="M160 166q76-30 112-96h36q30 56 92 80v30z" fill="#96809f" />
    <path d="M272 70h36l12 20-14-5-6 12-10-11-10 9-5-10-14 4z" fill="#6f5c7d" />
    <path d="M0 170q110-16 210-14t190-12v96H0z" fill="#8fc79f" />
    <path d="M0 200q160-22 400-6v46H0z" fill="#b9de80" />
    <Prop name="palm" at="22 190" size={1.15} />
    <Bathers at="306 204" />
    <Prop name="sprout" at="200 226" size={0.55} />
    <Dots at="14 230,216 186,120 180,392 232" size={4} colour="#fff" />
  </>
);

export const sapling = (
  <>
    <Sky id="sapling" top="#3b3f8f" bottom="#ffb9a0" />
    <g class="scene-twinkle" fill="none" stroke-width="3" stroke-linecap="round">
      {[
        ["62 74", "#ffe27a"],
        ["336 60", "#ffa9c2"],
        ["118 36", "#9fe8e0"],
      ].map(([at, colour]) => (
        <g key={at} transform={`translate(${at})`} stroke={colour}>
          {[0, 30, 60, 90, 120, 150].map((turn) => (
            <path key={turn} d="M-24 0h10M14 0h10" transform={`rotate(${turn})`} />
          ))}
        </g>
      ))}
    </g>
    <Dots at="24 30,170 24,270 30,384 100,20 116" size={2.4} colour="#fff" />
    <path d="M0 146h400v50H0z" fill="#6fa9cf" />
    <path d="M14 147q22-8 32-24h10q10 16 32 24z" fill="#8f8fc8" />
    <OldTree at="51 124" size={0.11} blooms />
    <path d="M0 192c80-12 120-26 200-26s120 4 200 12v62H0z" fill="#9acd78" />
    <path d="M0 226q200-24 400 0v14H0z" fill="#7fb968" />
    <OldTree at="204 186" size={0.98} blooms />
    <g {...pen} stroke-width="1.4">
      <PaperLantern at="140 130" colour="#ffc94d" />
      <PaperLantern at="268 132" colour="#e0523a" />
    </g>
    <Bathers at="312 212" />
    <g class="scene-petals">
      <Dots at="104 110,84 150,300 110,330 140,366 124,196 214,210 228" size={6} colour="#ffa9c2" />
    </g>
  </>
);
