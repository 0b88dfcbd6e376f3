import { navigate } from "../app";
import { t } from "../i18n";
import { settings } from "../settings";
import { openRoom, type RoomSpec } from "../transport";
import { type OriginName, rememberOrigin } from "./origin";

/**
 * Sits the player down with two bots of the chosen strength, and goes to the table. With an
 * `origin`, the table has a way back to the present screen.
 */
export async function playAlone(spec: Omit<RoomSpec, "seats">, origin?: OriginName): Promise<void> {
  const { bots } = settings.get();
  const { hash } = location;
  const code = await openRoom({ ...spec, seats: ["human", bots, bots] }, [t("board:you")]);
  if (origin) rememberOrigin(code, origin, hash);
  navigate(`/room/${code}`);
}
