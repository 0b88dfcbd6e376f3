/** What the owner of the computer that serves the game may do. */

import { createStore, readStored, writeStored } from "../settings";
import { api, type Computer, type ServedGroup } from "../transport";

const storageKey = "owner.v1";

/** The key from the address that the program opened, if this browser has ever had one. */
export function ownerKey(): string | undefined {
  const key = readStored(storageKey);
  return typeof key === "string" ? key : undefined;
}

/** Counts the changes that this page made, so that whatever shows an address can ask again. */
export const sharingChanges = createStore(0);

export const getComputer = (token = ownerKey()) =>
  api<Computer>({ method: "GET", path: "/api/owner", token });

/** Keeps `key` only if the server knows it, so that a stale link does not replace a good key. */
export async function adoptOwnerKey(key: string): Promise<void> {
  await getComputer(key);
  writeStored(storageKey, key);
}

export async function setShared(shared: boolean): Promise<void> {
  await api({ method: "PATCH", path: "/api/owner", body: { shared }, token: ownerKey() });
  sharingChanges.set(sharingChanges.get() + 1);
}

export const getServedGroups = () =>
  api<ServedGroup[]>({ method: "GET", path: "/api/owner/groups", token: ownerKey() });
