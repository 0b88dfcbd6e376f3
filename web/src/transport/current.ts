import { createTransport } from "#transport";
import type { ApiRequest, Transport } from "./transport";

/** The transport of this build. "imports" in package.json chooses it. */
export const transport: Transport = createTransport();

/** Asks the service. `T` is the answer that the route's documentation promises. */
export function api<T>(request: ApiRequest): Promise<T> {
  return transport.request(request) as Promise<T>;
}
