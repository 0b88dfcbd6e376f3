import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/ui.css";
import { render } from "preact";
import { followLanguage } from "./i18n";
import { App } from "./shell/App";
import { reloadOnceReachable } from "./shell/reload";
import { followTheme } from "./shell/theme";

followTheme();
followLanguage().then(() => {
  const root = document.getElementById("app");
  // public/floor.js has put a message in its place.
  if (!root) return;
  root.replaceChildren();
  render(<App />, root);
}, reloadOnceReachable);
