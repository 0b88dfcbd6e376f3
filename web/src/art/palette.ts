import type { Fur } from "./monkeys";

/** The pieces keep their paint in both themes, as wooden ones would. */
export const outline = "#38220f";
export const blush = "#f08a7a";

export interface Coat {
  fur: string;
  /** The fur on the side away from the light. */
  shade: string;
  skin: string;
}

export const coats: Record<Fur, Coat> = {
  b: { fur: "#a35d28", shade: "#74401a", skin: "#fbd9ac" },
  w: { fur: "#ffffff", shade: "#d2d2d6", skin: "#ffeadb" },
  g: { fur: "#8f9092", shade: "#636467", skin: "#f4e3d7" },
};

/** No piece has these furs, so that a portrait or an example is never taken for a monkey in play. */
export const golden: Coat = { fur: "#eab040", shade: "#bd8322", skin: "#ffe6c2" };
export const russet: Coat = { fur: "#d8733c", shade: "#a85226", skin: "#ffe6c2" };

/** The pen that every piece is drawn with. */
export const pen = {
  stroke: outline,
  "stroke-width": 2.2,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;
