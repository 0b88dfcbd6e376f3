import { useState } from "preact/hooks";
import { navigate } from "../../../app";
import { t } from "../../../i18n";
import { getServer, transport } from "../../../transport";
import {
  Button,
  Card,
  CopyField,
  Dialog,
  downloadFile,
  Loading,
  Notice,
  toast,
  useAction,
  useLoad,
} from "../../../ui";
import { CampaignDialog } from "../CampaignDialog";
import { checkScenario } from "../calls";
import { addDraft, type Draft } from "../drafts";
import { DraftError, whileFaulty } from "../faults";
import { pack } from "../link";
import { type Design, fileStem } from "../scenario";
import { designName } from "../sources";

interface DialogProps {
  design: Design;
  onClose: () => void;
}

function ShareDialog({ design, onClose }: DialogProps) {
  const { value, error } = useLoad(async () => {
    const { toml } = await checkScenario(design);
    const here = location.href.split("#")[0];
    const base = transport.sharesRooms ? (await getServer()).public_url : here;
    return { link: `${base ?? here}#/workshop/shared/${pack(toml)}`, local: !base };
  }, [design]);
  return (
    <Dialog title={t("editor:keep.share")} onClose={onClose}>
      <DraftError error={error} />
      {!value && !error && <Loading />}
      {value && (
        <CopyField
          label={t("editor:share.link")}
          hint={t("editor:share.hint")}
          value={value.link}
        />
      )}
      {value?.local && <Notice kind="warning">{t("editor:share.local")}</Notice>}
    </Dialog>
  );
}

/** The ways to take a draft out of the editor. `refusal` is the reader's, of the draft as it is. */
export function Keep({ draft: { id, design }, refusal }: { draft: Draft; refusal: unknown }) {
  const [dialog, setDialog] = useState<"share" | "campaign">();
  const save = useAction(async () => {
    const { toml } = await checkScenario(design);
    downloadFile(`${fileStem(designName(design))}.toml`, toml, "application/toml");
  });
  function duplicate() {
    navigate(`/workshop/edit/${addDraft(design).id}`);
    toast(t("editor:keep.duplicated"));
  }
  const shown = { design, onClose: () => setDialog(undefined) };
  return (
    <Card title={t("editor:keep.title")}>
      <p class="muted">{t("editor:keep.hint")}</p>
      <div class="row">
        <Button icon="download" busy={save.busy} onClick={save.run}>
          {t("editor:keep.save")}
        </Button>
        <Button icon="link" onClick={() => setDialog("share")}>
          {t("editor:keep.share")}
        </Button>
        <Button icon="map" onClick={() => setDialog("campaign")}>
          {t("editor:keep.campaign")}
        </Button>
        <Button icon="print" href={`#/workshop/card/${id}`}>
          {t("workshop:print.card")}
        </Button>
        <Button icon="copy" onClick={duplicate}>
          {t("editor:keep.duplicate")}
        </Button>
      </div>
      <DraftError besideForm error={whileFaulty(save.error, refusal)} />
      {dialog === "share" && <ShareDialog {...shown} />}
      {dialog === "campaign" && <CampaignDialog {...shown} />}
    </Card>
  );
}
