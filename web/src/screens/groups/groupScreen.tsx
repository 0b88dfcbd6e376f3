import "./groups.css";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import {
  forgetGroup,
  getGroup,
  isLostGroup,
  type KnownGroup,
  rememberGroup,
  useKnownGroups,
} from "../../groups";
import { t } from "../../i18n";
import type { Group } from "../../transport";
import { Button, ErrorNotice, Loading, Notice, Page, useLoad } from "../../ui";

export interface GroupProps {
  known: KnownGroup;
  group: Group;
  /** Shows the group as a change has left it. */
  show: (group: Group) => void;
  query: URLSearchParams;
}

/** The address of one of a group's screens. */
export const groupHref = (group: { id: string }, rest = "") => `#/group/${group.id}${rest}`;

function Missing({ id, error }: { id?: string; error?: unknown }) {
  function forget(lost: string) {
    forgetGroup(lost);
    navigate("/groups", { replace: true });
  }
  return (
    <Page title={t("groups:missing.title")} back="#/groups">
      {error ? <ErrorNotice error={error} /> : <Notice>{t("groups:missing.unknown")}</Notice>}
      <div class="row">
        <Button variant="primary" icon="people" href="#/groups">
          {t("groups:list.title")}
        </Button>
        {id && (
          <Button variant="danger" icon="trash" onClick={() => forget(id)}>
            {t("groups:missing.forget")}
          </Button>
        )}
      </div>
    </Page>
  );
}

interface LoaderProps {
  known: KnownGroup;
  query: URLSearchParams;
  Screen: ComponentType<GroupProps>;
}

function Loader({ known, query, Screen }: LoaderProps) {
  const [group, setGroup] = useState<Group>();
  function show(latest: Group) {
    setGroup(latest);
    rememberGroup({ id: known.id, secret: known.secret, name: latest.name });
  }
  const { error, reload } = useLoad(() => getGroup(known).then(show), []);
  // Another device or the terminal may have played while this tab was out of sight.
  useEffect(() => {
    const refresh = () => document.hidden || reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);

  if (isLostGroup(error)) return <Missing id={known.id} error={error} />;
  if (group) return <Screen known={known} group={group} show={show} query={query} />;
  if (!error) return <Loading />;
  return (
    <Page title={known.name}>
      <ErrorNotice error={error} onRetry={reload} />
    </Page>
  );
}

/** Makes a screen of `Screen`, which is drawn once the group that the address names has loaded. */
export function groupScreen(Screen: ComponentType<GroupProps>) {
  return function GroupScreen({ params, query }: ScreenProps) {
    const known = useKnownGroups().find(({ id }) => id === params.id);
    return known ? <Loader key={known.id} {...{ known, query, Screen }} /> : <Missing />;
  };
}
