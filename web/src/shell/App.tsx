import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { type Match, matchRoute } from "../app/route";
import { Scenery } from "../art";
import { language, t } from "../i18n";
import { cannotSave, useStore } from "../settings";
import { within } from "../transport/deadline";
import { Button, Loading, Mishap, Page, useLoad } from "../ui";
import { Toasts } from "../ui/toast";
import { reloadOnceReachable } from "./reload";
import { allRoutes } from "./routes";

const DOWNLOAD_MS = 30_000;

function useHash(): string {
  const [, setSeen] = useState(location.hash);
  useEffect(() => {
    const update = () => setSeen(location.hash);
    update();
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return location.hash;
}

function Failure({ message }: { message: string }) {
  return (
    <Page title={t("common:failure.title")}>
      <Mishap>
        <p role="alert">{message}</p>
        <Button variant="primary" icon="again" onClick={() => location.reload()}>
          {t("common:reload")}
        </Button>
      </Mishap>
    </Page>
  );
}

function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  return error ? <Failure message={t("common:failure.crashed")} /> : children;
}

/** A browser remembers a failed download of code until the page is loaded afresh. */
function Undownloaded() {
  useEffect(reloadOnceReachable, []);
  return <Failure message={t("common:failure.download")} />;
}

/** A download of code cannot be aborted, but the wait for it can end. */
function download<T>(code: Promise<T>): Promise<T> {
  return within(DOWNLOAD_MS, (signal) =>
    Promise.race([code, new Promise<T>((_, fail) => signal.addEventListener("abort", fail))]),
  );
}

function Screen({ match }: { match: Match }) {
  const { value, error } = useLoad(() => download(match.route.load()), [match.route]);
  if (error) return <Undownloaded />;
  if (!value) {
    return (
      <main>
        <Loading />
      </main>
    );
  }
  return <value.default params={match.params} query={match.query} routes={match.routes} />;
}

function NotFound() {
  return (
    <Page title={t("common:notFound.title")}>
      <Mishap>
        <p>{t("common:notFound.text")}</p>
      </Mishap>
    </Page>
  );
}

export function App() {
  useStore(language);
  const match = matchRoute(allRoutes, useHash());
  const unsaved = useStore(cannotSave);
  return (
    <>
      <Scenery />
      {unsaved && (
        <p class="app-banner" role="status">
          {t("common:cannotSave")}
        </p>
      )}
      <Boundary key={match?.path}>{match ? <Screen match={match} /> : <NotFound />}</Boundary>
      <Toasts />
    </>
  );
}
