import { navigate } from "../app";
import { t } from "../i18n";
import { settings } from "../settings";
import { openRoom, type RoomSpec } from "../transport";

/** Sits the player down with two bots of the chosen strength, and goes to the table. */
export async function playAlone(spec: Omit<RoomSpec, "seats">): Promise<void> {
  const { bots } = settings.get();
  const code = await openRoom({ ...spec, seats: ["human", bots, bots] }, [t("board:you")]);
  navigate(`/room/${code}`);
}
