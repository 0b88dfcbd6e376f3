import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { classes } from "./classes";
import { closeOnBack } from "./history";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons along the bottom. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. Back closes it, and the focus returns. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    const forget = closeOnBack(() => element.current?.close());
    return () => {
      forget();
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's press on the backdrop
    <dialog
      ref={element}
      class={classes("dialog", wide && "dialog-wide")}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-header">
        <h2 id={id}>{title}</h2>
        <Button variant="quiet" icon="close" label={t("common:close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions row">{actions}</div>}
    </dialog>
  );
}
