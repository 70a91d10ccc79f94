// The rules as a form, for the usual exam problem.

import { button } from "../../ui/controls";
import { type Child, fill, h, newId } from "../../ui/dom";
import { fault as faultBox } from "../../ui/outlet";
import { words } from "../../words";
import type { Editor } from "../editor";
import { endFields, winnerFields } from "./ending";
import { type Key, Lines } from "./lines";
import { moveFields } from "./moves";
import { askAsInExam, questionFields } from "./questions";
import { startFields } from "./start";

/** In characters. A longer game may need so many fields that drawing them would freeze the page. */
const LONGEST_GAME = 5000;

export function formEditor(game: string, onEdit: (game: string) => void): Editor {
  if (game.length > LONGEST_GAME) {
    return { element: h("p", { class: "notice" }, words().tooLongForForm), markFault() {} };
  }
  const lines = new Lines(game, onEdit);
  const element = h("div", { class: "form" });
  const reports = new Map<Key | undefined, HTMLElement>();

  const part = (title: string, keys: (Key | undefined)[], ...fields: Child[]): HTMLElement => {
    const report = h("div", { id: newId() });
    for (const key of keys) reports.set(key, report);
    return h("fieldset", { "aria-describedby": report.id }, h("legend", {}, title), fields, report);
  };
  const preset = button(words().examPreset, () => {
    askAsInExam(lines);
    draw();
    preset.focus();
  });
  const draw = (): void => {
    const others = lines.others();
    const [end, winner] = [endFields(lines), winnerFields(lines)];
    const followHeaps = (): void => {
      end.followHeaps();
      winner.followHeaps();
    };
    reports.set(undefined, h("div"));
    fill(
      element,
      part(words().heaps, ["heaps", "thing", "range"], startFields(lines, followHeaps)),
      part(words().moves, ["move", "take", "no-repeat"], moveFields(lines)),
      part(words().endsWhen, ["end"], end.controls),
      part(words().whoWins, ["winner"], winner.controls),
      part(words().questions, ["ask"], preset, questionFields(lines)),
      others.length > 0 && part(words().otherRules, [], h("pre", {}, others.join("\n"))),
      reports.get(undefined),
    );
  };
  draw();

  return {
    element,
    markFault(fault) {
      const faulty = fault && reports.get(lines.keyAt(fault.line ?? 0));
      for (const report of reports.values())
        fill(report, fault && report === faulty && faultBox(fault, false));
    },
  };
}
