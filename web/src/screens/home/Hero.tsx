import { Blossom, Monkey } from "../../art";

/** Three monkeys tumbling on a bough in blossom, before a rising sun. */
export function Hero() {
  return (
    <div class="hero" aria-hidden="true">
      <svg class="hero-scene" viewBox="0 0 360 170" aria-hidden="true">
        <circle class="hero-sun" cx="180" cy="86" r="82" />
        <path class="hero-cloud" d="M18 62h62M38 76h56M276 40h54M294 54h50" />
        <g fill="#9a6636" stroke="#38220f" stroke-width="2.2" stroke-linejoin="round">
          <path d="M300 142c16-6 27-18 31-36l7 2c-2 20-12 34-24 42zM46 146c-12-4-22-14-26-28l6-2c6 12 15 20 28 22z" />
          <path d="M14 150c20-12 60-13 166-13s142 0 166 8c5 3 3 10-3 10-40-3-90 2-163 2s-120-3-162 3c-6 0-8-7-4-10z" />
        </g>
        <path
          d="M70 148h40M150 146h26M214 149h52"
          stroke="#6f441f"
          stroke-width="2"
          stroke-linecap="round"
        />
      </svg>
      {["b3", "w4", "g2"].map((monkey) => (
        <Monkey key={monkey} monkey={monkey} />
      ))}
      <div class="hero-blossoms">
        <Blossom />
        <Blossom />
        <Blossom />
        <Blossom />
        <Blossom />
      </div>
    </div>
  );
}
