import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../i18n";
import { isRefusal } from "../transport/transport";

const RETRY_MS = 2_000;

/**
 * Runs `load` at first and whenever `inputs` or the language change. An answer that comes too
 * late is dropped. While the service cannot be reached it keeps trying, so that the screen mends itself.
 */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]) {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => {
        if (!wanted) return;
        setOutcome({ error });
        if (isRefusal(error, "unreachable")) retry = setTimeout(reload, RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [...inputs, attempt, language.get()]);
  return { ...outcome, reload };
}

/** Wraps what a press does. A second press is ignored while the first runs; a failure is kept. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const run = async (...args: Args) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action(...args);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    } finally {
      running.current = false;
    }
  };
  return { ...state, run };
}
