// Light or dark: as the system has it, until the user picks.
const KEY = "fray-theme";
const root = document.documentElement;

export function restoreTheme(): void {
  const theme = localStorage.getItem(KEY);
  if (theme) root.dataset.theme = theme;
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = next;
  if (next === system) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, next);
}
