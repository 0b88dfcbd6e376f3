import { createTransport } from "#transport";
import { withLanguage } from "../i18n";
import type { ApiRequest, Transport } from "./transport";

/** The transport of this build. "imports" in package.json chooses it. */
export const transport: Transport = createTransport();

/** Asks the service. `T` is the answer that the route's documentation promises. */
export function api<T>(request: ApiRequest): Promise<T> {
  return transport.request({ ...request, path: withLanguage(request.path) }) as Promise<T>;
}
