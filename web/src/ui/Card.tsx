import type { ComponentChildren } from "preact";
import { classes } from "./classes";

interface CardProps {
  /** Becomes a second-level heading. */
  title?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A sheet of paper on the table. Its children are stacked with even gaps. */
export function Card({ title, class: extra, children }: CardProps) {
  return (
    <section class={classes("card", extra)}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
