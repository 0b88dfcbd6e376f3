import { figures } from "./Monkey";
import { drawPortrait, type PortraitProps } from "./Portrait";
import { Blossom } from "./pieces";

/** Makes each picture of a table in a task of its own, so that no later task has to make several. */
export function prepareArt(sitters: PortraitProps[]): void {
  const portraits = sitters.flatMap((sitter) => [sitter, { of: sitter.of }]);
  for (const portrait of portraits) setTimeout(drawPortrait, 0, portrait);
  for (const draw of [Blossom, ...figures()]) setTimeout(draw);
}
