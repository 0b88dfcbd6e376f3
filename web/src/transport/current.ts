import { serverTransport } from "./server";
import type { ApiRequest, Transport } from "./transport";

/** The transport of this build. No other file chooses one. */
export const transport: Transport = serverTransport();

/** Asks the service. `T` is the answer that the route's documentation promises. */
export function api<T>(request: ApiRequest): Promise<T> {
  return transport.request(request) as Promise<T>;
}
