import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app/App";
import { reloadOnceReachable } from "./app/reload";
import { followTheme } from "./app/theme";
import { followLanguage } from "./i18n";

followTheme();
followLanguage().then(() => {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
}, reloadOnceReachable);
