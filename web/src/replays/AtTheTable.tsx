import { t } from "../i18n";
import { useHeldRoom, useRooms } from "../transport";
import { Button, Notice } from "../ui";

/** Keeps this device's people present in their room, and calls them back when it plays again. */
export function AtTheTable({ code }: { code: string }) {
  const tokens = useHeldRoom(code).keys.map(({ token }) => token);
  const [room] = useRooms(code, tokens);
  if (room?.state?.phase !== "playing") return null;
  return (
    <Notice action={<Button href={`#/room/${code}`}>{t("room:entering")}</Button>}>
      {t("room:nextBegun")}
    </Notice>
  );
}
