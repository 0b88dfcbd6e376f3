import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BriefingView, type GameState, scenarioTitle } from "../board";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";
import { WayBack } from "./origin";
import { RulesGuide } from "./RulesGuide";
import { SettingsForm } from "./SettingsForm";

/** The top of a game. The rules and settings open over the table, so that nobody leaves their seat. */
export function GameBar({ state, children }: { state: GameState; children: ComponentChildren }) {
  const [open, setOpen] = useState<"rules" | "settings" | null>(null);
  const close = () => setOpen(null);
  const title = scenarioTitle(state.briefing, state.number);
  return (
    <header class="game-bar">
      <WayBack compact code={state.code} />
      <Button variant="quiet" href="#/" icon="home" label={t("common:home")} />
      <h1>{state.practice ? t("game:practice", { title }) : title}</h1>
      {children}
      <Button
        variant="quiet"
        icon="book"
        label={t("rules:title")}
        onClick={() => setOpen("rules")}
      />
      <Button
        variant="quiet"
        icon="settings"
        label={t("settings:title")}
        onClick={() => setOpen("settings")}
      />
      {open === "rules" && (
        <Dialog wide title={t("rules:title")} onClose={close}>
          <h3>{title}</h3>
          <BriefingView full briefing={state.briefing} />
          <RulesGuide heading="h3" />
        </Dialog>
      )}
      {open === "settings" && (
        <Dialog title={t("settings:title")} onClose={close}>
          <SettingsForm />
        </Dialog>
      )}
    </header>
  );
}
