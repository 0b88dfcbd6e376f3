import { useStore } from "../settings";
import { getServer } from "../transport";
import { useLoad } from "../ui";
import { sharingChanges } from "./owner";

function onlyThisMachine(host: string): boolean {
  return /^(.*\.)?localhost\.?$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(host);
}

/**
 * Where another device finds the game, or null if none can. The host's own address bar usually
 * says localhost, which on a guest's phone would be the phone itself.
 */
export function sharedAddress(publicUrl: string | null, page: string): string | null {
  if (publicUrl) return publicUrl;
  const own = new URL(".", page);
  return onlyThisMachine(own.hostname) ? null : own.href;
}

/** `value` is undefined until the server has answered. */
export function useSharedAddress() {
  const changes = useStore(sharingChanges);
  return useLoad(
    async () => sharedAddress((await getServer()).public_url, location.href),
    [changes],
  );
}
