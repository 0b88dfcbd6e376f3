import { useEffect, useRef, useState } from "preact/hooks";
import { isRefusal, type ReportState } from "../../../transport";
import { type DesignStudy, getReport, startReport, stopReport } from "../calls";

const pollMilliseconds = 400;

/** The last report, so that coming back from one of its lost games finds it as it was. */
let latest: { key: string; state: ReportState } | undefined;

const pause = () => new Promise((resolve) => setTimeout(resolve, pollMilliseconds));

/** Takes up the last report if it was of this study and the service still has it, or starts one. */
async function takeUp(study: DesignStudy, key: string): Promise<ReportState> {
  const known = latest?.key === key ? latest.state : undefined;
  if (known?.state === "complete") return known;
  try {
    if (known?.state === "running") return await getReport(known.id);
  } catch (error) {
    if (!isRefusal(error, "no_such_report")) throw error;
  }
  return startReport(study);
}

/** Follows a report on `study` until it ends. Leaving the screen stops it, unless `linger` was called. */
export function useReport(study: DesignStudy) {
  const key = JSON.stringify(study);
  const [seen, setSeen] = useState<{ state?: ReportState; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const lingers = useRef(false);

  useEffect(() => {
    let wanted = true;
    const abandon = (state: ReportState | undefined) => {
      if (state?.state !== "running" || lingers.current) return;
      if (latest?.state.id === state.id) latest = undefined;
      // If this is lost, the service stops the report by itself once nobody asks for it.
      stopReport(state.id).catch(() => {});
    };
    let state: ReportState | undefined;
    async function follow() {
      let outage: unknown;
      state = await takeUp(study, key);
      if (!wanted) abandon(state);
      while (wanted) {
        latest = { key, state };
        setSeen({ state, error: outage });
        if (state.state !== "running") return;
        await pause();
        try {
          if (wanted) state = await getReport(state.id);
        } catch (error) {
          if (!isRefusal(error, "unreachable")) throw error;
          // The report runs on meanwhile, so the screen says so and keeps asking.
          outage = error;
          continue;
        }
        outage = undefined;
      }
    }
    setSeen({});
    follow().catch((error) => wanted && setSeen({ state, error }));
    return () => {
      wanted = false;
      abandon(state);
    };
  }, [key, attempt]);

  return {
    ...seen,
    /** The next poll shows that it has stopped. */
    stop: async () => seen.state && stopReport(seen.state.id),
    linger: () => {
      lingers.current = true;
    },
    retry: () => setAttempt((count) => count + 1),
  };
}
