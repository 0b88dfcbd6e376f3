/** A game that was started to try something out leads back to where it was started. */

import * as v from "valibot";
import { t } from "../i18n";
import { readStored, writeStored } from "../settings";
import { soundItems } from "../settings/checks";
import { Button } from "../ui";

const Origin = v.object({
  code: v.string(),
  hash: v.pipe(v.string(), v.startsWith("#/")),
  name: v.picklist(["workshop", "replay", "puzzles"]),
});
export type OriginName = v.InferInput<typeof Origin>["name"];

const storageKey = "origins.v1";
const originsKept = 10;

const origins = () => soundItems(Origin, readStored(storageKey));

/** The room will lead back to the address `hash`. */
export function rememberOrigin(code: string, name: OriginName, hash: string): void {
  writeStored(storageKey, [{ code, name, hash }, ...origins()].slice(0, originsKept));
}

/** Nothing, for any other game. */
export function WayBack({ code, compact }: { code: string; compact?: boolean }) {
  const origin = origins().find((each) => each.code === code);
  if (!origin) return null;
  const label = t(`game:backTo.${origin.name}`);
  if (compact) return <Button variant="quiet" href={origin.hash} icon="back" label={label} />;
  return (
    <Button href={origin.hash} icon="back">
      {label}
    </Button>
  );
}
