import { Blossom, Monkey } from "../art";

const petals = Array.from({ length: 22 }, (_, index) => ({
  // Multiples of the golden ratio spread evenly without looking regular.
  left: `${((index * 61.8) % 100).toFixed(1)}%`,
  animationDelay: `${(index * 0.37) % 1.6}s`,
  fontSize: `${0.8 + (index % 4) * 0.3}rem`,
}));

/** Three monkeys who cheer under falling blossoms after a win, and have a rest after a loss. */
export function Celebration({ won }: { won: boolean }) {
  return (
    <div class={won ? "troop troop-cheering" : "troop"} aria-hidden="true">
      {(won ? ["b3", "w4", "g2"] : ["b1", "w2", "g1"]).map((monkey) => (
        <Monkey key={monkey} monkey={monkey} />
      ))}
      {won && (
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
