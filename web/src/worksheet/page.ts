// A class set of problems from a template, ready to print.

import { examples } from "../heaps/gallery";
import { textEditor } from "../heaps/text-editor";
import { beginNewWork, keep, oneOf } from "../keep";
import { practiceLink } from "../practice/state";
import type { Jobs } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { actions, button, checkbox, disableActions, labelled, menu, textField, toggle } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { save } from "../ui/files";
import { notes, Outlet, TYPING_PAUSE } from "../ui/outlet";
import { copyLinkButton } from "../ui/sharing";
import { words } from "../words";
import { templateUsed } from "./template-used";

const order = keep(
  "worksheet",
  {
    template: "two-heaps.game",
    count: "30",
    seed: "1",
    table: false,
    shown: "problems" as "problems" | "keys",
    edited: false,
    text: "",
  },
  { accepts: { template: oneOf(Object.keys(EXAMPLE_TEMPLATES)), shown: oneOf(["problems", "keys"]) } },
);

function sheets(set: Jobs["worksheet"][1], keysName: string): Child {
  const preview = h("div", {}, prose(set[order.shown]));
  const choice = toggle(words().scope, words().sheets, order.shown, (shown) => {
    order.shown = shown;
    fill(preview, prose(set[shown]));
  });
  const buttons = [
    button(words().print, () => print(), "primary"),
    button(words().saveKeys, () => save(keysName, "text/csv", set.csv)),
    copyLinkButton(),
    copyLinkButton(words().practice.copyLink, () =>
      practiceLink(order.template, set.template ?? (order.edited ? order.text : "")),
    ),
  ];
  return [h("div", { class: "screen-only" }, actions(choice, buttons), notes(set.notes)), preview];
}

export function worksheetPage(solver: Solver, signal: AbortSignal): Child {
  const templates = examples(EXAMPLE_TEMPLATES);
  const chosen = (): (typeof templates)[number] | undefined =>
    templates.find(({ file }) => file === order.template);
  const template = (): string => (order.edited ? order.text : (chosen()?.rules ?? ""));
  const outlet = new Outlet(signal, { class: "stack" });
  const [description, holder] = [h("p", { class: "quiet" }), h("div")];

  const load = (pause = TYPING_PAUSE): void => {
    disableActions(outlet.element);
    // Fifteen digits are exact in a JavaScript number.
    if (!/^\s*\d{1,9}\s*$/.test(order.count) || !/^\s*\d{1,15}\s*$/.test(order.seed)) {
      outlet.begin(() => outlet.show(h("p", { class: "notice fault", role: "status" }, words().badNumbers)));
      return;
    }
    const request = {
      template: template(),
      count: Number(order.count),
      seed: Number(order.seed),
      table: order.table,
    };
    const make = async (current: AbortSignal): ReturnType<typeof solver.run<"worksheet">> => {
      const result = await solver.run("worksheet", request, current);
      editor.markFault("fault" in result && result.fault.line ? result.fault : undefined);
      return result;
    };
    outlet.load(
      make,
      (set) => [
        templateUsed(set.template, adopt),
        sheets(set, order.template.replace(".game", `-${request.seed}-keys.csv`)),
      ],
      pause,
    );
  };
  const change = (values: Partial<typeof order>): void => {
    Object.assign(order, values);
    load();
  };
  const openTemplate = (): ReturnType<typeof textEditor> => {
    const opened = textEditor(template(), (text) => change({ text, edited: true }));
    opened.markFault(undefined);
    description.textContent = chosen()?.description ?? "";
    fill(holder, opened.element);
    return opened;
  };
  const adopt = (text: string): void => {
    beginNewWork();
    change({ text, edited: true });
    editor = openTemplate();
    holder.closest("details")?.setAttribute("open", "");
    holder.querySelector("textarea")?.focus();
  };
  let editor = openTemplate();
  load(0);

  const titles = Object.fromEntries(templates.map(({ file, title }) => [file, title]));
  const picker = menu<string>(words().template, titles, order.template, (file) => {
    if (order.edited) beginNewWork();
    change({ template: file, edited: false, text: "" });
    editor = openTemplate();
  });
  const number = (label: string, name: "count" | "seed"): HTMLElement =>
    labelled(
      label,
      textField(label, order[name], (text) => change({ [name]: text }), { inputmode: "numeric" }),
    );
  const controls = h(
    "section",
    { class: "card stack screen-only" },
    h("h2", {}, words().pages.worksheet),
    labelled(words().template, picker),
    description,
    h("div", { class: "fields" }, number(words().variantCount, "count"), number(words().seed, "seed")),
    h("p", { class: "quiet" }, words().seedHelp),
    checkbox(words().blankTable, order.table, (table) => change({ table })),
    // An edit that changes the set is never out of sight.
    h("details", { open: order.edited }, h("summary", {}, words().templateText), holder),
  );
  return h(
    "div",
    { class: "columns" },
    controls,
    h("div", {}, h("h2", { class: "unseen" }, words().results), outlet.element),
  );
}
