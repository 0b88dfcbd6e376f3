/**
 * A table holds some forty figures and faces of thirty shapes each. As elements they would take a
 * slow phone a fifth of a second to build, style and paint, so each is made once, as an image.
 */

import { type ComponentChildren, toChildArray, type VNode } from "preact";
import { pen } from "./palette";

type Props = { children?: ComponentChildren };

/** Only for our own drawings, which have no hooks and no text. */
function markup(shapes: ComponentChildren): string {
  return (toChildArray(shapes) as VNode<Props>[])
    .map(({ type, props }) => {
      if (typeof type !== "string") return markup((type as (props: Props) => VNode)(props));
      const { children, ...rest } = props;
      const attributes = Object.entries(rest).map(([name, value]) => ` ${name}="${value}"`);
      return `<${type}${attributes.join("")}>${markup(children)}</${type}>`;
    })
    .join("");
}

/** A square of the drawing's grid. */
export interface Frame {
  x: number;
  y: number;
  size: number;
}

const made = new Map<string, HTMLImageElement>();

/** The drawing of this name, as one element for an `<svg>`. */
export function sprite(name: string, { x, y, size }: Frame, draw: () => ComponentChildren) {
  // Holding an image keeps the browser from reading it anew.
  const image = made.get(name) ?? new Image();
  if (!made.has(name)) {
    const file = (
      // biome-ignore lint/a11y/noSvgWithoutTitle: the element that shows it is decoration
      <svg xmlns="http://www.w3.org/2000/svg" viewBox={`${x} ${y} ${size} ${size}`} {...pen}>
        {draw()}
      </svg>
    );
    image.src = `data:image/svg+xml,${encodeURIComponent(markup(file))}`;
    made.set(name, image);
  }
  return <image href={image.src} x={x} y={y} width={size} height={size} />;
}
