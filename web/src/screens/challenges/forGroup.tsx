import "./challenges.css";
import type { ComponentChildren, ComponentType } from "preact";
import type { ScreenProps } from "../../app";
import { defaultGroup, hasCompany, rememberGroup, soloGroup, useKnownGroups } from "../../groups";
import type { OpenedGroup } from "../../groups/play";
import { t } from "../../i18n";
import { ErrorNotice, Field, Loading, Page, useAction, useLoad } from "../../ui";

export interface ChallengeProps extends OpenedGroup, Pick<ScreenProps, "params" | "query"> {
  /** Says whose progress this is, and changes that. Nothing where there is only one answer. */
  groupChoice: ComponentChildren;
}

function GroupChoice({ opened, onChange }: { opened: OpenedGroup; onChange: () => void }) {
  const groups = useKnownGroups();
  const choose = useAction(async (id: string) => {
    rememberGroup(groups.find((group) => group.id === id) ?? (await soloGroup()).known);
    onChange();
  });
  if (groups.length < 2 && !hasCompany(opened)) return null;
  return (
    <div class="group-choice">
      <Field label={t("challenges:forGroup")}>
        {(control) => (
          <select
            {...control}
            value={opened.known.id}
            onChange={(event) => choose.run(event.currentTarget.value)}
          >
            {groups.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            {groups.length < 2 && <option value="">{t("home:soloGroup")}</option>}
          </select>
        )}
      </Field>
      <ErrorNotice error={choose.error} />
    </div>
  );
}

export function Waiting({ error, reload }: { error?: unknown; reload: () => void }) {
  return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
}

/** Makes a screen that is drawn for the group which this device used last, or for a new one. */
export function forGroup(title: string, Screen: ComponentType<ChallengeProps>) {
  return function ForGroup({ params, query }: ScreenProps) {
    const { value: opened, error, reload } = useLoad(defaultGroup, []);
    if (!opened) {
      return (
        <Page title={t(title)}>
          <Waiting error={error} reload={reload} />
        </Page>
      );
    }
    const groupChoice = <GroupChoice opened={opened} onChange={reload} />;
    return <Screen key={opened.known.id} {...{ ...opened, params, query, groupChoice }} />;
  };
}
