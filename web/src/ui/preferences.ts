// The language and the theme: the browser's, until the user chooses.

const CHOICES = { language: ["en", "ru"], theme: ["light", "dark"] } as const;
type Preferences = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function stored<Name extends keyof Preferences>(name: Name): Preferences[Name] | undefined {
  try {
    const value = localStorage.getItem(`kamni-${name}`);
    return CHOICES[name].find((choice) => choice === value) as Preferences[Name] | undefined;
  } catch {
    return undefined;
  }
}

const spoken = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));

export const preferences: Preferences = {
  language: stored("language") ?? (/^ru/i.test(spoken ?? "") ? "ru" : "en"),
  theme: stored("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
};

export function applyPreferences(): void {
  document.documentElement.lang = preferences.language;
  document.documentElement.dataset.theme = preferences.theme;
}

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences[name] = value;
  applyPreferences();
  try {
    localStorage.setItem(`kamni-${name}`, value);
  } catch {
    // A locked computer may forbid storage. The choice then lasts until the page closes.
  }
}
