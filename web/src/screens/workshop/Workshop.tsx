import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { getOwnCampaign, knownGroups } from "../../groups";
import { language, t, text } from "../../i18n";
import {
  Button,
  Card,
  Dialog,
  ErrorNotice,
  FileButton,
  openFile,
  Page,
  useAction,
  useLoad,
} from "../../ui";
import { checkScenario } from "./calls";
import { Select } from "./controls";
import { addDraft, type Draft, edit, removeDraft, useDrafts } from "./drafts";
import { type Design, firstGoal } from "./scenario";
import { campaignSources, designName, isCampaignNumber, type Source } from "./sources";

/** The scenarios of each group's own campaign, under the group's name. */
async function ownSources(): Promise<(Source & { group: string })[]> {
  const campaigns = knownGroups.get().map(async (group) => {
    const own = await getOwnCampaign(group).catch(() => null);
    return (own?.scenarios ?? []).map(({ number, name, scenario }) => ({
      key: `${group.id}-${number}`,
      label: `${number}. ${text(name)}`,
      design: scenario as Design,
      group: t("workshop:ownCampaign", { name: group.name }),
    }));
  });
  return (await Promise.all(campaigns)).flat();
}

function FromCampaign() {
  const ours = useLoad(campaignSources, []);
  const own = useLoad(ownSources, []);
  const [key, setKey] = useState("1");
  const sources = [
    ...(ours.value ?? []).map((source) => ({ ...source, group: t("workshop:ourCampaign") })),
    ...(own.value ?? []),
  ];
  const design = sources.find((source) => source.key === key)?.design;
  const report = (chosen: Design) =>
    navigate(`/workshop/report/${isCampaignNumber(key) ? key : addDraft(chosen).id}`);
  return (
    <Card title={t("workshop:from.title")}>
      <ErrorNotice error={ours.error} onRetry={ours.reload} />
      <Select
        label={t("workshop:from.scenario")}
        options={sources.map(({ key: value, label, group }) => ({ value, label, group }))}
        value={key}
        onChange={setKey}
      />
      <div class="row">
        <Button icon="pencil" disabled={!design} onClick={() => design && edit(design)}>
          {t("workshop:editCopy")}
        </Button>
        <Button icon="chart" disabled={!design} onClick={() => design && report(design)}>
          {t("workshop:report")}
        </Button>
      </div>
    </Card>
  );
}

function DraftList({ drafts }: { drafts: Draft[] }) {
  const [leaving, setLeaving] = useState<Draft>();
  const keep = () => setLeaving(undefined);
  const when = new Intl.DateTimeFormat(language.get(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <Card title={t("workshop:drafts.title")}>
      <p class="muted">{t("workshop:drafts.where")}</p>
      <ul class="draft-list plain-list">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <a href={`#/workshop/edit/${draft.id}`}>
              <strong>{designName(draft.design)}</strong>
              <span class="muted">{when.format(draft.changed)}</span>
            </a>
            <Button
              variant="quiet"
              icon="trash"
              label={t("workshop:drafts.deleteNamed", { name: designName(draft.design) })}
              onClick={() => setLeaving(draft)}
            />
          </li>
        ))}
      </ul>
      {leaving && (
        <Dialog
          title={t("workshop:drafts.deleteTitle")}
          onClose={keep}
          actions={
            <>
              <Button onClick={keep}>{t("common:cancel")}</Button>
              <Button
                variant="danger"
                icon="trash"
                onClick={() => {
                  removeDraft(leaving.id);
                  keep();
                }}
              >
                {t("workshop:drafts.delete")}
              </Button>
            </>
          }
        >
          <p>{t("workshop:drafts.deleteText", { name: designName(leaving.design) })}</p>
        </Dialog>
      )}
    </Card>
  );
}

export default function Workshop() {
  const drafts = useDrafts();
  const open = useAction(async (file: File) =>
    edit((await openFile("scenario", file, checkScenario)).scenario),
  );
  return (
    <Page title={t("workshop:title")}>
      <Card>
        <p>{t("workshop:intro")}</p>
        <div class="row">
          <Button
            variant="primary"
            icon="plus"
            onClick={() => edit({ format: 1, name: t("workshop:newName"), goal: [firstGoal()] })}
          >
            {t("workshop:new")}
          </Button>
          <FileButton busy={open.busy} onFiles={([f]) => open.run(f)}>
            {t("workshop:open")}
          </FileButton>
        </div>
        <ErrorNotice error={open.error} />
      </Card>
      {drafts.length > 0 && <DraftList drafts={drafts} />}
      <FromCampaign />
      <Card title={t("workshop:box.title")}>
        <p>{t("workshop:box.text")}</p>
        <div class="row">
          <Button icon="dice" href="#/odds">
            {t("tally:title")}
          </Button>
          <Button icon="print" href="#/booklet">
            {t("workshop:print.booklet")}
          </Button>
        </div>
      </Card>
    </Page>
  );
}
