// The page's own words. Everything about a game or a row is worded by the library.

import { preferences } from "../ui/preferences";
import { en, type Words } from "./en";
import { ru } from "./ru";

export function words(): Words {
  return preferences.language === "ru" ? ru : en;
}
