// A class set of problems from a template, ready to print.

import { examples } from "../heaps/gallery";
import { textEditor } from "../heaps/text-editor";
import { beginNewWork, keep, oneOf } from "../keep";
import { practiceLink } from "../practice/state";
import type { Jobs } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { actions, button, checkbox, disableActions, labelled, menu, textField, toggle } from "../ui/controls";
import { type Child, fill, h, prose } from "../ui/dom";
import { save, saveWord } from "../ui/files";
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
    perPage: "",
    solutions: true,
    shown: "problems" as "problems" | "keys",
    edited: false,
    text: "",
  },
  { accepts: { template: oneOf(Object.keys(EXAMPLE_TEMPLATES)), shown: oneOf(["problems", "keys"]) } },
);

type Request = Jobs["worksheet"][0];

function sheets(set: Jobs["worksheet"][1], request: Request, solver: Solver, signal: AbortSignal): Child {
  const stem = order.template.replace(".game", `-${request.seed}`);
  // Each file has its own outlet, so that asking for one does not cancel the other.
  const wordFile = (label: string, job: "problems_docx" | "keys_docx", name: string): [Child, Child] => {
    const saving = new Outlet(signal);
    const make = (): void =>
      saving.load(
        (current) => solver.run(job, request, current),
        (bytes) => saveWord(name, bytes),
      );
    return [button(label, make), saving.element];
  };
  const [saveProblems, savingProblems] = wordFile(words().problemsInWord, "problems_docx", `${stem}.docx`);
  const [saveKeys, savingKeys] = wordFile(words().keysInWord, "keys_docx", `${stem}-keys.docx`);
  const titles = request.solutions ? words().sheets : { ...words().sheets, keys: words().keysAlone };
  const preview = h("div", {}, prose(set[order.shown]));
  const choice = toggle(words().scope, titles, order.shown, (shown) => {
    order.shown = shown;
    fill(preview, prose(set[shown]));
  });
  const buttons = [
    button(words().print, () => print(), "primary"),
    saveProblems,
    saveKeys,
    button(words().saveKeys, () => save(`${stem}-keys.csv`, "text/csv", set.csv)),
    copyLinkButton(),
    copyLinkButton(words().practice.copyLink, () =>
      practiceLink(order.template, set.template ?? (order.edited ? order.text : "")),
    ),
  ];
  return [
    h(
      "div",
      { class: "screen-only" },
      actions(choice, buttons),
      savingProblems,
      savingKeys,
      notes(set.notes),
    ),
    preview,
  ];
}

function numbersFault(): string | undefined {
  // Fifteen digits are exact in a JavaScript number.
  if (!/^\s*\d{1,9}\s*$/.test(order.count) || !/^\s*\d{1,15}\s*$/.test(order.seed)) return words().badNumbers;
  return /^\s*(0*[1-9]\d{0,8})?\s*$/.test(order.perPage) ? undefined : words().badPerPage;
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
    const fault = numbersFault();
    if (fault) {
      outlet.begin(() => outlet.show(h("p", { class: "notice fault", role: "status" }, fault)));
      return;
    }
    const request = {
      template: template(),
      count: Number(order.count),
      seed: Number(order.seed),
      table: order.table,
      perPage: Number(order.perPage) || null,
      solutions: order.solutions,
    };
    const make = async (current: AbortSignal): ReturnType<typeof solver.run<"worksheet">> => {
      const result = await solver.run("worksheet", request, current);
      editor.markFault("fault" in result && result.fault.line ? result.fault : undefined);
      return result;
    };
    outlet.load(
      make,
      (set, current) => [templateUsed(set.template, adopt), sheets(set, request, solver, current)],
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
  const number = (label: string, name: "count" | "seed" | "perPage"): HTMLElement =>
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
    h("div", { class: "fields" }, number(words().perPage, "perPage")),
    h("p", { class: "quiet" }, words().perPageHelp),
    checkbox(words().blankTable, order.table, (table) => change({ table })),
    checkbox(words().withSolutions, order.solutions, (solutions) => change({ solutions })),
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
