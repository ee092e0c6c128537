import * as v from "valibot";
import { setting } from "./settings";

/** Each in its own words. Its text is in `locales/<code>/`. */
export const LANGUAGES = { en: "English", hu: "Magyar", ro: "Română" };

/** Empty until the visitor chooses. */
export const languageChoice = setting("language", v.string(), "");

export const chosenLanguage = () =>
  [languageChoice.value, ...navigator.languages]
    .map((tag) => tag.split("-")[0] ?? "")
    .find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
