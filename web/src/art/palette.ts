import type { Fur } from "./monkeys";

/** The pieces keep their paint in both themes, as wooden ones would. */
export const outline = "#38220f";
export const blush = "#f08a7a";

export interface Coat {
  fur: string;
  skin: string;
}

export const coats: Record<Fur, Coat> = {
  b: { fur: "#a35d28", skin: "#fbd9ac" },
  w: { fur: "#ffffff", skin: "#ffd3c6" },
  g: { fur: "#828c9a", skin: "#f4e3d7" },
};

/** The pen that every piece is drawn with. */
export const pen = {
  stroke: outline,
  "stroke-width": 2.2,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;
