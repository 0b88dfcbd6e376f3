import type { ComponentChildren } from "preact";
import { Monkey } from "../art";

/** A screen with nothing else to show: a sleeping monkey above the reason and the way on. */
export function Mishap({ children }: { children: ComponentChildren }) {
  return (
    <div class="card mishap">
      <Monkey monkey="b1" />
      {children}
    </div>
  );
}
