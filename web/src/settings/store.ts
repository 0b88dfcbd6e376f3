import { useEffect, useState } from "preact/hooks";

/** A value that components can follow. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The store's value; the component is drawn again when it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(() => store.get());
  useEffect(() => {
    const update = () => setSeen(() => store.get());
    update();
    return store.subscribe(update);
  }, [store]);
  return store.get();
}
