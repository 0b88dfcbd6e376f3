/** The two sides of the WebAssembly module, as apps/wasm/main.cpp defines them. */

/** Texts under keys. */
export interface Documents {
  read(key: string): string | undefined;
  /** Null removes the document. */
  write(key: string, text: string | null): void;
  /** The rest of each key that starts with `prefix`. */
  names(prefix: string): string[];
}

/** What the engine calls. None of it may call the engine back. */
export interface Host {
  documents: Documents;
  answer(id: number, status: number, body: string): void;
  state(id: number, body: string): void;
}

/** The service of docs/api.md. Each call also finishes all the saving that it causes. */
export interface Engine {
  request(id: number, method: string, path: string, token: string, body: string | Uint8Array): void;
  watch(id: number, path: string, token: string): void;
  unwatch(id: number): void;
  /** Whether slow work is waiting, such as a bot's move. */
  busy(): boolean;
  /** Does one piece of it. */
  work(): void;
  /** Forgets its watches, its waiting work and all that it has read. Bots keep what they know. */
  restart(): void;
}

export interface EngineModule {
  Engine: new (host: Host) => Engine;
  /** For tests: see apps/wasm/probes.hpp. */
  probeReplay(record: string): string;
  probeSimulate(scenario: string, bot: string, seed: number, games: number): string;
  probeDaily(date: string): string;
}
