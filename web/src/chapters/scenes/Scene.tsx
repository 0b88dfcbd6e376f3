import "./scene.css";
import { Monkey } from "../../art";
import { pictures } from "./pictures";

/** The picture of a chapter, or of the ending. Decoration: its story goes beside it. */
export function Scene({ of }: { of: keyof typeof pictures }) {
  const { land, troop } = pictures[of];
  return (
    <div class="scene" aria-hidden="true">
      <div class="scene-stage">
        <svg class="scene-land" viewBox="0 0 400 240" aria-hidden="true">
          {land}
        </svg>
        {troop.map(([monkey, x, y]) => (
          <span key={monkey} style={{ left: `${x / 4}%`, bottom: `${(240 - y) / 2.4}%` }}>
            <Monkey monkey={monkey} />
          </span>
        ))}
      </div>
    </div>
  );
}
