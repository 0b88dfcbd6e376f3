import { settings } from "../settings";

/** Keeps `data-theme` on the root element at "light" or "dark", as the settings and system ask. */
export function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme } = settings.get();
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" ? (system.matches ? "dark" : "light") : theme;
    const page = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", page);
  };
  system.addEventListener("change", apply);
  settings.subscribe(apply);
  apply();
}
