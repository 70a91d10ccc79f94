// The language and the theme: the browser's, until the user chooses.

import { store, stored } from "./storage";

const CHOICES = { language: ["en", "ru"], theme: ["light", "dark"] } as const;
type Preferences = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function chosen<Name extends keyof Preferences>(name: Name): Preferences[Name] | undefined {
  const value = stored("localStorage", name);
  return CHOICES[name].find((choice) => choice === value) as Preferences[Name] | undefined;
}

const spoken = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));

export const preferences: Preferences = {
  language: chosen("language") ?? (/^ru/i.test(spoken ?? "") ? "ru" : "en"),
  theme: chosen("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
};

export function applyPreferences(): void {
  document.documentElement.lang = preferences.language;
  document.documentElement.dataset.theme = preferences.theme;
}

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences[name] = value;
  applyPreferences();
  store("localStorage", name, value);
}
