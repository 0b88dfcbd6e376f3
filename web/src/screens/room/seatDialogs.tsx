import { navigate } from "../../app";
import { t } from "../../i18n";
import { forgetSeat, heldRooms, isRefusal } from "../../transport";
import { Button, CopyField, Dialog, ErrorNotice, Notice, useAction } from "../../ui";
import { useSharedAddress } from "./address";
import { NameForm } from "./NameForm";
import { QrCode } from "./QrCode";
import type { HeldSeat } from "./sitting";

interface Closable {
  onClose: () => void;
}

export function AddPlayer({
  onSit,
  onClose,
}: Closable & { onSit: (name: string) => Promise<unknown> }) {
  return (
    <Dialog title={t("room:add.title")} onClose={onClose}>
      <p>{t("room:add.text")}</p>
      <NameForm
        label={t("room:add.name")}
        submit={t("room:sitDown")}
        onSubmit={(name) => onSit(name).then(onClose)}
      />
    </Dialog>
  );
}

/** The token rides in the link's fragment, which a browser never sends to a server or its log. */
export function MoveSeat({ held, onClose }: Closable & { held: HeldSeat }) {
  const { value: address, error, reload } = useSharedAddress();
  const link = address && `${address}#/seat/${held.state.code}/${held.token}`;
  return (
    <Dialog title={t("room:move.title")} onClose={onClose}>
      {link && (
        <>
          <p>{t("room:move.text")}</p>
          <QrCode text={link} label={t("room:move.qr")} />
          <CopyField label={t("room:move.link")} hint={t("room:move.private")} value={link} />
        </>
      )}
      {address === null && (
        <Notice kind="warning">
          {t("room:invite.notShared")} <code>./play --share</code>
        </Notice>
      )}
      <ErrorNotice error={error} onRetry={reload} />
    </Dialog>
  );
}

export function LeaveSeat({ held, onClose }: Closable & { held: HeldSeat }) {
  const { code, phase } = held.state;
  const leave = useAction(async () => {
    await held.actions.vacate(held.seat).catch((error) => {
      if (!isRefusal(error, "bad_token")) throw error;
    });
    forgetSeat(code, held.token);
    if (!heldRooms.get().some((room) => room.code === code)) navigate("/");
  });
  const actions = (
    <>
      <Button onClick={onClose}>{t("room:leave.stay")}</Button>
      <Button variant="danger" busy={leave.busy} onClick={() => leave.run()}>
        {t("room:leave.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("room:leave.title")} onClose={onClose} actions={actions}>
      <p>{t(phase === "lobby" ? "room:leave.lobby" : "room:leave.playing")}</p>
      <ErrorNotice error={leave.error} />
    </Dialog>
  );
}
