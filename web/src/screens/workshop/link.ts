/** A shared link carries the whole file after its `#`, so that it needs no stored copy. */

import { ApiError } from "../../transport";

export function pack(toml: string): string {
  const bytes = Array.from(new TextEncoder().encode(toml), (byte) => String.fromCharCode(byte));
  const packed = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // A file cut short can still be a valid scenario, with fewer goals. The length gives that away.
  return `${packed.length}-${packed}`;
}

/** The file's bytes, for the service to read like any other's. */
export function unpack(link: string): Blob {
  const [, length, packed = ""] = /^(\d+)-([\w-]*)[.,;:!?)]*$/.exec(link) ?? [];
  if (packed.length !== Number(length) || packed.length % 4 === 1) {
    throw new ApiError(400, { error: "broken_link", message: "the link is damaged" });
  }
  const bytes = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
}
