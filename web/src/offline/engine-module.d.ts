/** Emscripten's output, which exists only in the offline build: see vite.offline.config.ts. */
declare module "#engine" {
  export default function load(options?: {
    wasmBinary: Uint8Array;
  }): Promise<import("./engine").EngineModule>;
}
