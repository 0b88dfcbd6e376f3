/** Each picture is on a grid of 400 by 240. A small screen cuts off the top, and then the foot. */

import type { JSX } from "preact";
import { pen } from "../../art/palette";
import type { ChapterArt } from "../../transport";
import { Dots, Glow, OldTree, Prop, Sky, Wisps } from "./parts";
import { Sage } from "./Sage";
import { market, river, sapling, shore, spring, storm } from "./voyage";

export interface Picture {
  land: JSX.Element;
  /** The travellers, each a monkey as records write it and the place of its feet. */
  troop: readonly (readonly [monkey: string, x: number, y: number])[];
}

const orchard = (
  <>
    <Sky id="orchard" top="#8fd0f2" bottom="#fff4d2" />
    <Glow at="150 72" size={20} colour="#ffd95e" />
    <Wisps d="M188 52h44M204 62h50M30 40h50M346 66h40" size={11} opacity={0.9} />
    <path d="M190 160q66-28 96-76h28q30 48 96 76z" fill="#9aa9d4" />
    <path d="M286 84h28l15 21-13-3-7 9-9-8-10 8-6-9-13 3z" fill="#fff" />
    <OldTree at="300 85" size={0.26} />
    <path d="M0 136q70-36 150-6t250 4v106H0z" fill="#a9d6a4" />
    <Prop name="peach" at="150 148" size={0.42} />
    <Prop name="peach" at="192 154" size={0.34} />
    <path d="M0 164q110-30 210-6t190-2v84H0z" fill="#9acd68" />
    <path d="M0 196q160-26 400-2v46H0z" fill="#b9de80" />
    <path
      d="M40 240c60-44 250-36 228-58-12-12 10-20 34-34-14 16-20 22-8 32 30 30-60 38-84 60z"
      fill="#fbebc4"
    />
    <Prop name="peach" at="44 196" size={1.45} />
    <Prop name="palm" at="360 208" size={1.15} />
    <Dots at="20 220,32 228,290 226,302 218,376 228,110 176,330 170" size={4} colour="#fff" />
  </>
);

const canes = (places: number[], width: number, colour: string) => (
  <path
    d={places.map((x, index) => `M${x} 240L${x + (index % 3) * 7 - 7} ${-9 * index}`).join("")}
    stroke={colour}
    stroke-width={width}
    stroke-dasharray={`${width * 4.5} 2`}
  />
);

const mizaru = (
  <>
    <Sky id="mizaru" top="#1f2a5c" bottom="#5f86ad" />
    <Dots at="110 30,150 62,180 22,226 50,330 34,200 84" size={2.4} colour="#fff" />
    <Glow at="276 104" size={44} colour="#fff3c4" />
    {canes([22, 58, 92, 128, 166, 344, 378], 6, "#3b5686")}
    <Wisps d="M-10 128h130M70 142h140M320 146h90" size={15} opacity={0.2} />
    <path d="M0 172q100-22 200-6t200-4v78H0z" fill="#3f6b78" />
    {canes([10, 42, 364, 392], 11, "#2a5560")}
    <path
      d="M44 70q24-20 52-12-22 18-52 12zM42 72q28 0 40 20-28 0-40-20zM366 60q-22-20-48-14 20 20 48 14zM12 118q22-14 46-4-22 14-46 4z"
      fill="#3f8073"
    />
    <path d="M0 202q180-24 400-4v42H0z" fill="#558a80" />
    <g {...pen} stroke-width="1.8">
      <path d="M222 210c-4-22 14-32 54-32s58 10 54 32c-30 7-80 7-108 0z" fill="#8d9aa8" />
      <Sage of="mizaru" at="276 184" size={1.15} />
    </g>
    <Prop name="lantern" at="356 222" size={0.8} />
    <Wisps d="M-10 228h110M210 226h100" size={13} opacity={0.22} />
    <g class="scene-twinkle">
      <Dots at="84 112,140 96,196 132,214 160,30 150,336 120" size={11} colour="#ffe27a44" />
      <Dots at="84 112,140 96,196 132,214 160,30 150,336 120" size={4} colour="#fff3a0" />
    </g>
  </>
);

const kikazaru = (
  <>
    <Sky id="kikazaru" top="#9fdcf0" bottom="#effbf3" />
    <Wisps d="M30 58h56M52 68h54" size={11} opacity={0.9} />
    <path d="M0 140l50-50 40 34 44-44 70 70v40H0z" fill="#a3cdd0" />
    <g fill="none" stroke-width="5" opacity=".55">
      {["#ff8f7a", "#ffe27a", "#8fdc9a", "#9db4f5"].map((colour, band) => (
        <circle key={colour} cx="190" cy="186" r={116 - band * 5} stroke={colour} />
      ))}
    </g>
    <path d="M176 190l10-66 16-18 6-56 26-26h166v166z" fill="#7f959c" />
    <path d="M186 124l30 8-6 58h-34zM350 70l50-14v70l-40 6z" fill="#6b8089" />
    <path d="M204 54l26-34h170v22c-20 12-34-2-56 6l-104-4c-10 12-24 2-36 10z" fill="#6bb04f" />
    <path d="M244 20h88l10 170H234z" fill="#6cc3e6" />
    <path
      class="scene-falling"
      d="M254 22l-6 166M272 6l-2 182M290 22v166M308 0l3 188M324 22l7 166"
      stroke="#e6f8ff"
      stroke-width="4"
      stroke-linecap="round"
      stroke-dasharray="34 26"
    />
    <path d="M0 180h400v60H0z" fill="#4aaed6" />
    <Dots at="232 180,254 174,280 178,306 174,330 178,348 182" size={26} colour="#fff" />
    <Wisps d="M200 206h24M350 210h30M230 228h40" size={3} opacity={0.7} />
    <path d="M0 166q80-14 150 8c50 16 70 40 52 66H0z" fill="#93cf84" />
    <Prop name="pine" at="24 178" size={1.05} />
    <g {...pen} stroke-width="1.8">
      <path d="M242 216c0-16 16-22 46-22s46 6 46 22c-24 7-68 7-92 0z" fill="#b9b7b0" />
      <Sage of="kikazaru" at="288 200" size={1.1} />
    </g>
  </>
);

const iwazaru = (
  <>
    <Sky id="iwazaru" top="#f59f8a" bottom="#ffe9b8" />
    <Glow at="170 112" size={28} colour="#fff6d8" />
    <Wisps d="M110 62h60M140 72h56M300 40h60" size={9} opacity={0.45} />
    <path d="M0 130q70-34 140-4t260-10v70H0z" fill="#dd9590" />
    <Prop name="pagoda" at="116 150" size={0.8} />
    <path d="M0 146h400v30H0z" fill="#fff3df" />
    <path d="M0 140h400v9H0z" fill="#6b6470" />
    <path d="M0 172h400v68H0z" fill="#f3dfae" />
    <g fill="none" stroke="#d9bb7e" stroke-width="1.8">
      <path d="M0 182h210M0 194h190M0 206h184M0 218h190M0 230h210" />
      {[62, 80, 98].map((r) => (
        <ellipse key={r} cx="284" cy="205" rx={r} ry={r * 0.3} />
      ))}
    </g>
    <Prop name="gate" at="284 190" size={1.75} />
    <Prop name="maple" at="26 190" size={1.5} />
    <Prop name="ginkgo" at="392 196" size={1.05} />
    <g {...pen} stroke-width="1.8">
      <rect x="242" y="198" width="84" height="15" rx="7.5" fill="#6b53b0" />
      <Sage of="iwazaru" at="284 202" size={1.08} />
    </g>
    <Dots at="196 228,206 222,360 228,16 224,92 108,204 150" size={5} colour="#e8653a" />
  </>
);

const peaks = "M0 150l44-50 36 34 40-28 60 60 90-20 50-46 36 36 44-30v134H0z";

const summit = (
  <>
    <Sky id="summit" top="#4b4a99" bottom="#ffc9b8" />
    <Dots at="30 44,74 70,120 34,170 58,340 40,376 72" size={2.6} colour="#fff" />
    <path d={peaks} fill="#8f8fc8" />
    <path d="M44 100l15 17-10-2-5 7-6-7-9 2zM320 100l16 16-11-1-5 7-6-7-11 1z" fill="#fff" />
    <Dots at="0 176,40 168,84 174,124 170,350 172,396 166" size={46} colour="#ffe9ec" />
    <path d="M0 206c110-6 170-52 262-54 70 0 100 24 138 34v54H0z" fill="#f4f7ff" />
    <path d="M0 232c130 4 280-26 400-14v22H0z" fill="#d3dcf3" />
    <OldTree at="272 160" size={0.95} />
    <Prop name="snowPine" at="380 200" size={0.85} />
    <g {...pen}>
      <Sage of="mizaru" at="220 200" size={0.72} />
      <Sage of="iwazaru" at="328 200" size={0.72} />
      <Sage of="kikazaru" at="274 208" size={0.72} />
    </g>
    <Dots at="50 130,100 96,150 120,190 90,356 116,20 90" size={4} colour="#fffc" />
  </>
);

const ending = (
  <>
    <Sky id="ending" top="#7cc4f0" bottom="#fff0c4" />
    <g class="scene-rays" fill="#fff" opacity=".28">
      {[0, 30, 60, 90, 120, 150].map((turn) => (
        <path key={turn} d="M-60 80l520 80V80L-60 160z" transform={`rotate(${turn} 200 120)`} />
      ))}
    </g>
    <path d={peaks} fill="#a9b4e0" />
    <Dots at="0 178,40 170,84 176,320 176,360 170,400 174" size={46} colour="#fff" />
    <path d="M0 200c80-14 120-36 200-36s120 22 200 36v40H0z" fill="#b9de80" />
    <path d="M0 228q200-24 400 0v12H0z" fill="#9acd68" />
    <OldTree at="200 178" size={1.12} blooms />
    <g {...pen}>
      <Sage of="mizaru" at="250 208" size={0.68} />
      <Sage of="kikazaru" at="304 214" size={0.68} />
      <Sage of="iwazaru" at="358 220" size={0.68} />
    </g>
    <g class="scene-petals">
      <Dots
        at="30 40,70 96,96 30,330 50,366 100,300 124,110 140,384 24,20 130"
        size={6}
        colour="#ffa9c2"
      />
    </g>
    <Dots at="190 200,206 222,172 228,226 230,290 230,16 226" size={5} colour="#ffc2d3" />
  </>
);

// biome-ignore format: a picture reads best on one line
export const pictures: Record<ChapterArt | "ending" | "sapling", Picture> = {
  orchard: { land: orchard, troop: [["b2", 122, 220], ["w4", 182, 214], ["g3", 244, 208]] },
  mizaru: { land: mizaru, troop: [["g2", 66, 214], ["b2", 122, 220], ["w2", 178, 214]] },
  kikazaru: { land: kikazaru, troop: [["w2", 50, 218], ["g4", 104, 212], ["b3", 164, 220]] },
  iwazaru: { land: iwazaru, troop: [["b1", 58, 222], ["g2", 122, 214], ["w2", 172, 220]] },
  summit: { land: summit, troop: [["w2", 44, 222], ["g2", 98, 216], ["b2", 152, 208]] },
  ending: { land: ending, troop: [["b3", 42, 222], ["w4", 102, 214], ["g2", 154, 210]] },
  river: { land: river, troop: [["b2", 142, 204], ["w3", 200, 206], ["g2", 262, 204]] },
  market: { land: market, troop: [["g2", 146, 222], ["w4", 202, 216], ["b2", 256, 222]] },
  shore: { land: shore, troop: [["w1", 62, 226], ["b2", 128, 216], ["g4", 184, 222]] },
  storm: { land: storm, troop: [["g4", 140, 172], ["b2", 196, 168], ["w3", 256, 160]] },
  spring: { land: spring, troop: [["b2", 46, 222], ["g2", 100, 218], ["w2", 154, 224]] },
  sapling: { land: sapling, troop: [["g4", 44, 220], ["b2", 100, 216], ["w2", 152, 222]] },
};
