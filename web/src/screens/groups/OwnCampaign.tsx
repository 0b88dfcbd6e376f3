import { useState } from "preact/hooks";
import {
  type CampaignFile,
  changeGroup,
  getGroup,
  getOwnCampaign,
  type OwnCampaign as Own,
  putOwnCampaign,
} from "../../groups";
import { list, t, text } from "../../i18n";
import { ApiError } from "../../transport";
import {
  Button,
  Card,
  Choice,
  downloadFile,
  ErrorNotice,
  FileButton,
  Page,
  useAction,
  useLoad,
} from "../../ui";
import { Confirm } from "./Confirm";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";

/** The service's limit, checked here too so that a film chosen by mistake is never read. */
const CAMPAIGN_BYTES = 512 * 1024;

/** As bytes, so that the service's reader decides the encoding, as it does for a file on disk. */
async function readFiles(files: File[]): Promise<CampaignFile[]> {
  const refuse = (error: string) => new ApiError(422, { error, message: error });
  if (files.some(({ name }) => !/\.toml(\.txt)?$/i.test(name))) throw refuse("bad_file_name");
  if (files.reduce((sum, { size }) => sum + size, 0) > CAMPAIGN_BYTES) {
    throw refuse("campaign_too_large");
  }
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      bytes: [...new Uint8Array(await file.arrayBuffer())],
    })),
  );
}

function FileRows({ own, onRemove }: { own: Own; onRemove: (name: string) => void }) {
  const scenarioOf = (name: string) => own.scenarios.find(({ file }) => file === name);
  const order = (name: string) => scenarioOf(name)?.number ?? 0;
  const files = [...own.files].sort((a, b) => order(a.name) - order(b.name));
  return (
    <ul class="plain-list group-rows">
      {files.map(({ name, text: contents }) => {
        const scenario = scenarioOf(name);
        return (
          <li key={name} class="own-file">
            <div>
              <strong>
                {scenario ? `${scenario.number}. ${text(scenario.name)}` : t("groups:own.manifest")}
              </strong>
              <p class="muted">{name}</p>
            </div>
            <Button
              icon="download"
              label={t("groups:own.download", { name })}
              onClick={() => downloadFile(name, contents, "application/toml")}
            />
            <Button
              variant="danger"
              icon="trash"
              label={t("groups:own.remove", { name })}
              onClick={() => onRemove(name)}
            />
          </li>
        );
      })}
    </ul>
  );
}

function OwnCampaign({ known, group, show }: GroupProps) {
  const { value: own, error, reload } = useLoad(() => getOwnCampaign(known), []);
  const [removing, setRemoving] = useState<string>();
  const [replacing, setReplacing] = useState<{ names: string[]; added: CampaignFile[] }>();

  /** Starts from the files as they are now, since the workshop may have added one in another tab. */
  async function edit(removed: string[], added: CampaignFile[] = []) {
    const { files, scenarios } = await getOwnCampaign(known);
    const kept = files.filter(({ name }) => !removed.includes(name));
    // A manifest alone is no campaign, so it goes with the last scenario.
    const emptied = added.length === 0 && scenarios.every(({ file }) => removed.includes(file));
    await putOwnCampaign(known, emptied ? [] : [...kept, ...added]);
    reload();
    show(await getGroup(known));
  }
  const add = useAction(async (chosen: File[]) => {
    const added = await readFiles(chosen);
    const names = (await getOwnCampaign(known)).files
      .map(({ name }) => name)
      .filter((name) => added.some((file) => file.name.toLowerCase() === name.toLowerCase()));
    if (names.length > 0) setReplacing({ names, added });
    else await edit([], added);
  });
  const choose = useAction(async (which: string) => {
    show(await changeGroup(known, { plays_own: which === "own" }));
  });

  const any = own !== undefined && own.files.length > 0;
  return (
    <Page class="group-page" title={t("groups:own.title")} back={groupHref(group)}>
      <p>{t("groups:own.intro")}</p>
      <ErrorNotice error={error} onRetry={reload} />
      {any && (
        <Card>
          <Choice
            label={t("groups:own.which")}
            hint={t("groups:own.whichHint")}
            options={[
              { value: "usual", label: t("groups:own.usual") },
              { value: "own", label: t("groups:own.ours") },
            ]}
            value={group.plays_own ? "own" : "usual"}
            onChange={choose.run}
          />
          <ErrorNotice error={choose.error} />
          <div class="group-ways">
            <Button icon="map" href={groupHref(group)}>
              {t("groups:own.toMap")}
            </Button>
            <Button icon="print" href={`#/booklet?group=${group.id}`}>
              {t("workshop:print.booklet")}
            </Button>
          </div>
        </Card>
      )}
      {any && <FileRows own={own} onRemove={setRemoving} />}
      {own && !any && <p class="muted">{t("groups:own.none")}</p>}
      <ErrorNotice error={add.error} />
      <div class="group-ways">
        <FileButton variant="primary" multiple busy={add.busy} onFiles={add.run}>
          {t("groups:own.add")}
        </FileButton>
        <Button icon="pencil" href="#/workshop">
          {t("groups:own.workshop")}
        </Button>
      </div>
      {removing !== undefined && (
        <Confirm
          title={t("groups:own.removeTitle", { name: removing })}
          text={t("groups:own.removeText")}
          action={t("groups:own.removeButton")}
          onConfirm={() => edit([removing])}
          onClose={() => setRemoving(undefined)}
        />
      )}
      {replacing && (
        <Confirm
          title={t("groups:own.replaceTitle")}
          text={t("groups:own.replaceText", { names: list(replacing.names) })}
          action={t("groups:own.replaceButton")}
          onConfirm={() => edit(replacing.names, replacing.added)}
          onClose={() => setReplacing(undefined)}
        />
      )}
    </Page>
  );
}

export default groupScreen(OwnCampaign);
