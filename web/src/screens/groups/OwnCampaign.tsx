import { useState } from "preact/hooks";
import { changeGroup, getGroup, getOwnCampaign, putOwnCampaign } from "../../groups";
import { list, t } from "../../i18n";
import { ApiError, type CampaignFile, type OwnCampaign as Own } from "../../transport";
import {
  Button,
  Card,
  Choice,
  ErrorNotice,
  FileButton,
  fileRefusal,
  openFile,
  Page,
  useAction,
  useLoad,
} from "../../ui";
import { Confirm } from "./Confirm";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";
import { OwnRows } from "./OwnRows";

/** The service's limit, checked here too so that a whole folder chosen by mistake is never sent. */
const CAMPAIGN_BYTES = 512 * 1024;

/** As bytes, so that the service's reader decides the encoding, as it does for a file on disk. */
async function readFiles(files: File[]): Promise<CampaignFile[]> {
  const refuse = (error: string) => new ApiError(422, { error, message: error });
  const read: CampaignFile[] = [];
  let total = 0;
  for (const file of files) {
    const bytes = await openFile("scenario", file, async () => {
      if (!/\.toml(\.txt)?$/i.test(file.name)) throw refuse("bad_file_name");
      return file.arrayBuffer();
    });
    total += file.size;
    if (total > CAMPAIGN_BYTES) throw refuse("campaign_too_large");
    read.push({ name: file.name, bytes: [...new Uint8Array(bytes)] });
  }
  return read;
}

function OwnCampaign({ known, group, show }: GroupProps) {
  const [own, setOwn] = useState<Own>();
  const { error, reload } = useLoad(() => getOwnCampaign(known).then(setOwn), []);
  const [removing, setRemoving] = useState<string>();
  const [replacing, setReplacing] = useState<{ names: string[]; chosen: File[] }>();

  /** Starts from the files as they are now, since the workshop may have added one in another tab. */
  async function edit(removed: string[], chosen: File[] = []) {
    const added = await readFiles(chosen);
    const { files, scenarios } = await getOwnCampaign(known);
    const kept = files.filter(({ name }) => !removed.includes(name));
    // A manifest alone is no campaign, so it goes with the last scenario.
    const emptied = added.length === 0 && scenarios.every(({ file }) => removed.includes(file));
    const edited = await putOwnCampaign(known, emptied ? [] : [...kept, ...added]).catch(
      async (refusal) => {
        const file = chosen.find(({ name }) => name === refusal.details?.file);
        throw file ? await fileRefusal("scenario", file, refusal) : refusal;
      },
    );
    // A group plays a campaign that it has just begun.
    const begun = files.length === 0 && !emptied;
    show(await (begun ? changeGroup(known, { plays_own: true }) : getGroup(known)));
    setOwn(edited);
  }
  const add = useAction(async (chosen: File[]) => {
    const names = (await getOwnCampaign(known)).files
      .map(({ name }) => name)
      .filter((name) => chosen.some((file) => file.name.toLowerCase() === name.toLowerCase()));
    if (names.length > 0) setReplacing({ names, chosen });
    else await edit([], chosen);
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
      {any && <OwnRows known={known} own={own} onChange={setOwn} onRemove={setRemoving} />}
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
          text={`${t("groups:own.replaceText", { names: list(replacing.names) })} ${t("groups:own.winsRule")}`}
          action={t("groups:own.replaceButton")}
          onConfirm={() => edit(replacing.names, replacing.chosen)}
          onClose={() => setReplacing(undefined)}
        />
      )}
    </Page>
  );
}

export default groupScreen(OwnCampaign);
