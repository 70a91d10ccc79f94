// The page's frame: its header and footer, and the part that the user has chosen.

import { gunzipSync, strFromU8, strToU8 } from "fflate";
import { heapsPage } from "./heaps/page";
import { followLink } from "./heaps/state";
import { arrive, goTo, type Part } from "./keep";
import { practicePage } from "./practice/page";
import { rowsPage } from "./rows/page";
import { Solver } from "./solver/solver";
import { activityBar } from "./ui/activity";
import { button, toggle } from "./ui/controls";
import { fill, h } from "./ui/dom";
import { applyPreferences, prefer, preferences } from "./ui/preferences";
import { words } from "./words";
import { worksheetPage } from "./worksheet/page";

const PAGES = { heaps: heapsPage, rows: rowsPage, worksheet: worksheetPage, practice: practicePage };

const solver = new Solver();
const main = h("main");
let page: Part = "heaps";
let shown = new AbortController();

function showPage(notice?: string): void {
  shown.abort();
  shown = new AbortController();
  const alert = notice && h("p", { class: "notice fault", role: "alert" }, notice);
  fill(main, alert, PAGES[page](solver, shown.signal));
}

function choosePage(chosen: Part): void {
  page = chosen;
  goTo(page);
  showPage();
}

function header(): HTMLElement {
  const other = preferences.language === "ru" ? "en" : "ru";
  const language = button(other === "ru" ? "Русский" : "English", () => {
    prefer("language", other);
    showAll();
    document.getElementById("language")?.focus();
  });
  Object.assign(language, { id: "language", lang: other });
  const theme = button("◐", () => prefer("theme", preferences.theme === "dark" ? "light" : "dark"), "icon");
  theme.title = words().switchTheme;
  theme.setAttribute("aria-label", words().switchTheme);
  return h(
    "header",
    {},
    h("h1", {}, words().title),
    h("nav", {}, toggle(words().problem, words().pages, page, choosePage)),
    h("div", { class: "line" }, language, theme),
  );
}

function footer(): HTMLElement {
  const text = h("pre", { lang: "en", tabindex: 0 });
  const details = h(
    "details",
    { toggle: () => fill(text, strFromU8(gunzipSync(strToU8(atob(LICENCES), true)))) },
    h("summary", {}, words().licences),
    text,
  );
  return h("footer", { class: "screen-only" }, details);
}

function showAll(notice?: string): void {
  document.title = `${words().title}: ${words().subtitle}`;
  fill(document.body, header(), main, footer(), activityBar(solver));
  showPage(notice);
}

function followAddress(): void {
  const { part, link } = arrive();
  page = part;
  followLink(link === "opened" && part === "heaps");
  showAll(link === "cut" ? words().cutLink : link === "unreadable" ? words().unreadableLink : undefined);
}

addEventListener("popstate", followAddress);
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll<HTMLDetailsElement>("details.printed")) details.open = true;
});
applyPreferences();
followAddress();
