import { useEffect, useState } from "preact/hooks";
import { Blossom, Monkey } from "../art";

const STAGE_MS = 60;

const petals = Array.from({ length: 22 }, (_, index) => ({
  // Multiples of the golden ratio spread evenly without looking regular.
  left: `${((index * 61.8) % 100).toFixed(1)}%`,
  animationDelay: `${(index * 0.37) % 1.6}s`,
  fontSize: `${0.8 + (index % 4) * 0.3}rem`,
}));

/** Three monkeys who cheer under falling blossoms after a win, and have a rest after a loss. */
export function Celebration({ won }: { won: boolean }) {
  // The figures and then the petals come in frames of their own, so that a slow phone never stalls.
  const [stage, setStage] = useState(0);
  useEffect(() => {
    if (stage === 2) return;
    const timer = setTimeout(() => setStage(stage + 1), STAGE_MS);
    return () => clearTimeout(timer);
  }, [stage]);
  return (
    <div class={won ? "troop troop-cheering" : "troop"} aria-hidden="true">
      {stage > 0 &&
        (won ? ["b3", "w4", "g2"] : ["b1", "w2", "g1"]).map((monkey) => (
          <Monkey key={monkey} monkey={monkey} />
        ))}
      {won && stage > 1 && (
        <div class="petals">
          {petals.map((style) => (
            <span key={style.left} style={style}>
              <Blossom />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
