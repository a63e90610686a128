/** The language and the theme. Each follows the browser until the user chooses. */

function stored(key: string): string | null {
  try {
    return localStorage.getItem(`sweepkit.${key}`);
  } catch {
    return null; // Storage may be blocked.
  }
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const chosen = { language: stored("language"), theme: stored("theme") };
const listeners: (() => void)[] = [];

export const isChinese = (): boolean => (chosen.language ?? navigator.language).startsWith("zh");
export const isDark = (): boolean => (chosen.theme ? chosen.theme === "dark" : darkSystem.matches);

function apply(): void {
  document.documentElement.lang = isChinese() ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  for (const listener of listeners) listener();
}

export function choose(key: keyof typeof chosen, value: string): void {
  chosen[key] = value;
  try {
    localStorage.setItem(`sweepkit.${key}`, value);
  } catch {
    // The setting then holds for this visit only.
  }
  apply();
}

/** Runs the listener now, and after each change. */
export function follow(listener: () => void): void {
  listeners.push(listener);
  listener();
}

darkSystem.addEventListener("change", apply);
apply();
