import { useEffect, useState } from "preact/hooks";
import { language } from "../../../i18n";
import { ApiError, api, isRefusal, type ReportState } from "../../../transport";

type Measuring = Pick<ReportState, "id" | "state">;

const pollMilliseconds = 150;
/** No shorter than the service takes to allow one more start. */
const retryMilliseconds = 2000;

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** Whether the same request may well succeed in a moment. */
const passes = (error: unknown) =>
  isRefusal(error, "unreachable", "too_slow", "busy", "too_many_requests", "no_such_report");

/**
 * Has the service measure `body`, and follows it to the end. A new `body`, or none, stops the old
 * work and hides its figures at once. Work that the service put off or stopped is begun again.
 */
export function useMeasuring<State extends Measuring>(path: string, body: object | undefined) {
  const about = body && `${language.get()} ${JSON.stringify(body)}`;
  const [seen, setSeen] = useState<{ about?: string; state?: State; error?: unknown }>({});

  useEffect(() => {
    let wanted = about !== undefined;
    let state: State | undefined;
    function abandon() {
      // If this is lost, the service stops by itself once nobody asks.
      if (state?.state !== "running") return;
      api({ method: "DELETE", path: `${path}/${state.id}` }).catch(() => {});
    }
    async function measure() {
      state = await api<State>({ method: "POST", path, body });
      if (!wanted) abandon();
      while (wanted) {
        setSeen({ about, state });
        if (state.state === "failed") throw new ApiError(500, { error: "fault", message: "" });
        if (state.state !== "running") break;
        await pause(pollMilliseconds);
        if (wanted) state = await api<State>({ method: "GET", path: `${path}/${state.id}` });
      }
    }
    async function persist() {
      while (wanted) {
        try {
          await measure();
          if (state?.state === "complete") return;
        } catch (error) {
          if (wanted) setSeen({ about, state, error });
          if (!passes(error)) return;
        }
        await pause(retryMilliseconds);
      }
    }
    persist();
    return () => {
      wanted = false;
      abandon();
    };
  }, [about]);

  return about !== undefined && seen.about === about ? seen : {};
}
