// The rules as a form, for the usual exam problem.

import type { Fault, Outline } from "../../solver/protocol";
import type { Solver } from "../../solver/solver";
import { button } from "../../ui/controls";
import { type Child, fill, h, newId } from "../../ui/dom";
import { fault as faultBox, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import type { Editor } from "../editor";
import { Draft } from "./draft";
import { endFields, winnerFields } from "./ending";
import { inFields } from "./faults";
import type { Sheet } from "./fields";
import type { Key } from "./item";
import { moveFields } from "./moves";
import { askAsInExam, questionFields } from "./questions";
import { startFields } from "./start";

/** In characters. A longer game may need so many fields that drawing them would freeze the page. */
const LONGEST_GAME = 5000;

export interface FormHost {
  solver: Solver;
  signal: AbortSignal;
  onEdit(game: string): void;
  /** The form is about to wait for the solver, so a long job must give way. */
  makeWay(): void;
}

const nameOf = (control: Element): string => control.getAttribute("aria-label") ?? control.textContent ?? "";

function fields(first: Outline, { solver, signal, onEdit, makeWay }: FormHost): Editor {
  const element = h("div", { class: "form" });
  const reports = new Map<Key | undefined, HTMLElement>();
  let renaming = 0;

  const outline = async (game: string, rename?: [string, string]): Promise<Outline | null> => {
    element.setAttribute("aria-busy", "true");
    const job = solver.run("outline", { game, ...(rename && { rename }) }, signal);
    makeWay();
    const result = await job;
    element.removeAttribute("aria-busy");
    return "value" in result ? result.value : null;
  };
  const sheet: Sheet = {
    draft: new Draft(first),
    boxes: new Map(),
    save: () => onEdit(sheet.draft.text()),
    redraw(focused) {
      const active = element.contains(document.activeElement) ? document.activeElement : null;
      const caret = active instanceof HTMLInputElement && !focused ? active.selectionStart : null;
      const name = focused ?? (active && nameOf(active));
      draw();
      const controls = [...element.querySelectorAll<HTMLElement>("input, select, button")];
      const control = controls.find((each) =>
        focused ? nameOf(each).startsWith(focused) : nameOf(each) === name,
      );
      control?.focus();
      if (control instanceof HTMLInputElement && caret !== null) control.setSelectionRange(caret, caret);
    },
    async reread(key, text) {
      // The other rules may name the players.
      const lines = (await outline([...sheet.draft.others(), `${key}: ${text}`].join("\n")))?.lines;
      const [item, second] = lines?.pop()?.items ?? [];
      return sheet.draft.read(key, (!second && item?.parts) || []);
    },
    async rename(from, to) {
      const [game, turn] = [sheet.draft.text(), ++renaming];
      const renamed = await outline(game, [from, to]);
      if (turn !== renaming) return true;
      if (game !== sheet.draft.text()) return sheet.rename(from, to);
      if (!renamed) return false;
      sheet.draft = new Draft(renamed);
      sheet.save();
      sheet.redraw();
      return true;
    },
  };

  const part = (title: string, keys: Key[], ...controls: Child[]): HTMLElement => {
    const report = h("div", { id: newId() });
    for (const key of keys) reports.set(key, report);
    return h("fieldset", { "aria-describedby": report.id }, h("legend", {}, title), controls, report);
  };
  const preset = (): void => {
    askAsInExam(sheet.draft);
    sheet.save();
    sheet.redraw(words().examPreset);
  };
  const draw = (): void => {
    const others = sheet.draft.others();
    sheet.boxes.clear();
    reports.set(undefined, h("div"));
    fill(
      element,
      part(words().heaps, ["heaps", "thing", "range"], startFields(sheet)),
      part(words().moves, ["move", "take", "no-repeat"], moveFields(sheet)),
      part(words().endsWhen, ["end"], endFields(sheet)),
      part(words().whoWins, ["winner"], winnerFields(sheet)),
      part(words().questions, ["ask"], button(words().examPreset, preset), questionFields(sheet)),
      others.length > 0 && part(words().otherRules, [], h("pre", {}, others.join("\n"))),
      reports.get(undefined),
    );
  };
  draw();

  return {
    element,
    markFault(fault) {
      for (const report of reports.values()) fill(report);
      for (const field of [...sheet.boxes.values()].flat()) field.removeAttribute("aria-invalid");
      if (!fault) return undefined;
      const item = sheet.draft.itemAt(fault.line ?? 0, fault.excerpt?.[0].length ?? 0);
      const [told, field] = item ? inFields(fault, sheet.boxes.get(item) ?? [], sheet.draft.boxes) : [fault];
      field?.setAttribute("aria-invalid", `${!fault.isLimit}`);
      reports.get(item?.key)?.append(faultBox(told));
      return told;
    },
  };
}

export function formEditor(game: string, host: FormHost): Editor {
  if (game.length > LONGEST_GAME)
    return { element: h("p", { class: "notice" }, words().tooLongForForm), markFault: (fault) => fault };
  const outlet = new Outlet(host.signal);
  let form: Editor | undefined;
  let lastFault: Fault | undefined;
  outlet.load(
    (current) => host.solver.run("outline", { game }, current),
    (outline) => {
      form = outline ? fields(outline, host) : undefined;
      form?.markFault(lastFault);
      return form?.element;
    },
  );
  return {
    element: outlet.element,
    markFault(fault) {
      lastFault = fault;
      return form ? form.markFault(fault) : fault;
    },
  };
}
