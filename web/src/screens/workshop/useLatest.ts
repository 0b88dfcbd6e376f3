import { useEffect, useRef, useState } from "preact/hooks";
import { useLineIsBack } from "../../transport";

const pauseMilliseconds = 150;

interface Latest<T> {
  /** The last good answer, which stays in sight while the input is being mended. */
  value?: T;
  error?: unknown;
  /** The input that the answer or the error is about. */
  about?: string;
}

/** Asks about `input` at once, and again whenever it has changed and then rested for a moment. */
export function useLatest<Input, T>(input: Input, ask: (input: Input) => Promise<T>) {
  const [latest, setLatest] = useState<Latest<T>>({});
  const [attempt, setAttempt] = useState(0);
  const pause = useRef(0);
  const about = JSON.stringify(input);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      ask(input).then(
        (value) => wanted && setLatest({ value, about }),
        (error) => wanted && setLatest(({ value }) => ({ value, error, about })),
      );
    }, pause.current);
    pause.current = pauseMilliseconds;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [about, attempt]);
  const reload = () => setAttempt((count) => count + 1);
  const lineIsBack = useLineIsBack(latest.error);
  useEffect(() => {
    if (lineIsBack) reload();
  }, [lineIsBack]);
  return { value: latest.value, error: latest.error, fresh: latest.about === about, reload };
}
