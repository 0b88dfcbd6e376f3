import { t } from "../../i18n";
import { useSharedAddress } from "../../joining/address";
import { NotShared } from "../../joining/LetPhonesJoin";
import { QrCode } from "../../joining/QrCode";
import type { RoomState, Seat } from "../../transport";
import { Button, CopyField, Dialog, ErrorNotice, useAction } from "../../ui";
import { NameForm } from "./NameForm";
import type { HeldSeat } from "./sitting";
import { nameOf } from "./who";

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

/** The secret rides in the link's fragment, which a browser never sends to a server or its log. */
export function SecretLink(props: Record<"path" | "text" | "qr" | "label" | "hint", string>) {
  const { value: address, error, reload } = useSharedAddress();
  const link = address && `${address}#${props.path}`;
  return (
    <>
      {link && (
        <>
          <p>{props.text}</p>
          <QrCode text={link} label={props.qr} />
          <CopyField label={props.label} hint={props.hint} value={link} />
        </>
      )}
      {address === null && <NotShared />}
      <ErrorNotice error={error} onRetry={reload} />
    </>
  );
}

export function MoveSeat({ held, onClose }: Closable & { held: HeldSeat }) {
  return (
    <Dialog title={t("room:move.title")} onClose={onClose}>
      <SecretLink
        path={`/seat/${held.state.code}/${held.token}?move`}
        text={t("room:move.text")}
        qr={t("room:move.qr")}
        label={t("room:move.link")}
        hint={t("room:move.private")}
      />
    </Dialog>
  );
}

interface VacateProps extends Closable {
  state: RoomState;
  seat: Seat;
  /** Whose words to use: those of a person who leaves, or of a host who removes one. */
  as: "leave" | "remove";
  onConfirm: () => Promise<void>;
}

/** Asks first, because a seat that is given up cannot be taken back in the same game. */
export function Vacate({ state, seat, as, onConfirm, onClose }: VacateProps) {
  const vacate = useAction(() => onConfirm().then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>{t("common:cancel")}</Button>
      <Button variant="danger" busy={vacate.busy} onClick={() => vacate.run()}>
        {t(`room:${as}.confirm`)}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t(`room:${as}.title`, { name: nameOf(state, seat) })}
      onClose={onClose}
      actions={actions}
    >
      <p>{t(`room:${as}.${state.phase === "lobby" ? "lobby" : "playing"}`)}</p>
      <ErrorNotice error={vacate.error} />
    </Dialog>
  );
}
