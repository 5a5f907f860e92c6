/** Language and theme. */

import { button, choicesOf, hint, labelled, row, select, whenChosen } from "../controls/controls.mjs";
import { openDialog } from "../controls/dialog.mjs";
import { changeLanguage, lang, t } from "./language.mjs";
import { client } from "./session.mjs";
import { recall, remember } from "./storage.mjs";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let theme = recall("theme") ?? "auto";

export function applyTheme() {
  const dark = theme === "auto" ? systemIsDark.matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

systemIsDark.addEventListener("change", applyTheme);

/** @param {() => void} [showGuide] */
export function openSettings(showGuide) {
  const languages = select(choicesOf({ en: "English", ru: "Русский" }), lang);
  whenChosen(languages, changeLanguage);
  // A change of language reloads the page, which takes the service.
  languages.disabled = client.status !== "online";
  const themes = select(choicesOf(t.themes), theme);
  themes.addEventListener("change", () => {
    remember("theme", theme = themes.value);
    applyTheme();
  });
  const dialog = openDialog(t.settings,
    row(labelled(t.language, languages), labelled(t.theme, themes)),
    showGuide && row(button(t.guide, () => {
      dialog.close();
      showGuide();
    })),
    hint(`Rollbridge ${client.welcome?.version}`));
}
