import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { classes } from "./classes";

/** Names the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Sambiki` : "Sambiki";
  }, [title]);
}

interface PageProps {
  title: string;
  /** Where the back arrow leads; home by default. */
  back?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The frame of a screen: a way back, its heading, the tab's title, and a stack of children. */
export function Page({ title, back = "#/", actions, wide, class: extra, children }: PageProps) {
  useTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  // No document loads on a change of screen, so a screen reader must be led to the new one.
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <main class={classes("page", wide && "page-wide", extra)}>
      <header class="page-header">
        <Button href={back} icon="back" label={t(back === "#/" ? "common:home" : "common:back")} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </main>
  );
}
