import { Head } from "../../art/Head";
import { Limbs } from "../../art/Limbs";
import { golden as coat } from "../../art/palette";

/** The right arm and its hand; the left mirrors them. */
const sages = {
  mizaru: { robe: "#3f74ad", arm: "M19 30Q32 20 14 3", hand: "translate(7.5 -1.5) rotate(-60)" },
  kikazaru: { robe: "#528a3d", arm: "M19 30Q38 26 25 7", hand: "translate(22 0) rotate(-12)" },
  iwazaru: { robe: "#b44a72", arm: "M20 30Q27 28 11 14", hand: "translate(5 11) rotate(-65)" },
};

interface SageProps {
  of: keyof typeof sages;
  /** The middle of the seat. */
  at: string;
  size?: number;
}

/** One of the three wise monkeys, sitting cross-legged. To be drawn with `pen`. */
export function Sage({ of, at, size = 1 }: SageProps) {
  const { robe, arm, hand } = sages[of];
  return (
    <g transform={`translate(${at}) scale(${size}) translate(0 -60)`} stroke-width="1.8">
      <Limbs d="M24 54c20 4 26-12 18-18-4-3-8 1-6 4" coat={coat} width={3.5} />
      <path d="M-25 52c0-24 8-37 25-37s25 13 25 37z" fill={robe} />
      <path d="M-10 17L0 32l10-15" fill="#fffaf0" />
      <path d="M-22 60c-16 0-15-16-2-15L0 50l24-5c13-1 14 15-2 15z" fill={robe} />
      <path
        d="M-1 56c-2-7-16-6-15 1 2 5 16 5 15-1zM1 56c2-7 16-6 15 1-2 5-16 5-15-1z"
        fill={coat.skin}
      />
      <Head coat={coat} expression="smile" />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <Limbs d={arm} coat={coat} width={6} />
          <g transform={hand}>
            <ellipse rx="6" ry="7.5" fill={coat.skin} />
            <path d="M-2-6.5v4M2-6.5v4" stroke-width="1.2" />
          </g>
        </g>
      ))}
    </g>
  );
}
