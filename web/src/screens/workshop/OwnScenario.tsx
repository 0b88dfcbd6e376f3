/** Editing a scenario where it stands in a group's own campaign. */

import { useEffect } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import { getOwnCampaign, knownGroup, replaceOwnScenario } from "../../groups";
import { t } from "../../i18n";
import { ApiError } from "../../transport";
import { Button, ErrorNotice, Loading, Notice, Page, toast, useAction, useLoad } from "../../ui";
import { type Draft, drafts, removeDraft, sameDesign, saveDraft } from "./drafts";
import { DraftError, whileFaulty } from "./faults";
import type { Design } from "./scenario";

/** Such a draft's ID is "GROUP~SCENARIO". */
export function homeOfDraft({ id }: Draft) {
  const [groupId, scenario] = id.split("~");
  const group = knownGroup(groupId);
  return group && scenario ? { group, scenario, path: `/group/${group.id}/campaign` } : undefined;
}

async function openDraft(groupId: string, scenarioId: string): Promise<string> {
  const group = knownGroup(groupId);
  const own = group && (await getOwnCampaign(group));
  const design = own?.scenarios.find(({ id }) => id === scenarioId)?.scenario as Design | undefined;
  if (!design) throw new ApiError(404, { error: "no_such_own_scenario", message: "it is gone" });
  const id = `${groupId}~${scenarioId}`;
  // Changes that were left unsaved are taken up again, unless the scenario has changed since.
  if (!drafts.get().some((draft) => draft.id === id && sameDesign(draft.origin, design))) {
    saveDraft({ id, design, origin: design, changed: Date.now() });
  }
  return id;
}

export default function OwnScenario({ params: { group = "", id = "" } }: ScreenProps) {
  const { value: draft, error, reload } = useLoad(() => openDraft(group, id), [group, id]);
  useEffect(() => {
    if (draft) navigate(`/workshop/edit/${draft}`, { replace: true });
  }, [draft]);
  return (
    <Page title={t("editor:title")} back={`#/group/${group}/campaign`}>
      {error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}
    </Page>
  );
}

/** Nothing for a draft that belongs to no campaign. */
export function SaveInCampaign({ draft, refusal }: { draft: Draft; refusal: unknown }) {
  const home = homeOfDraft(draft);
  const save = useAction(async () => {
    if (!home) return;
    await replaceOwnScenario(home.group, home.scenario, draft.design);
    navigate(home.path, { replace: true });
    removeDraft(draft.id);
    toast(t("groups:settings.saved"));
  });
  if (!home) return null;
  return (
    <>
      <Notice
        action={
          <Button icon="check" busy={save.busy} onClick={save.run}>
            {t("groups:own.save")}
          </Button>
        }
      >
        {t("groups:own.editing", { name: home.group.name })} {t("groups:own.winsRule")}
      </Notice>
      <DraftError besideForm error={whileFaulty(save.error, refusal)} />
    </>
  );
}
