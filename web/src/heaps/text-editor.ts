// The rules as text, with a fault underlined in place by a copy of the text that lies behind it.

import type { Fault } from "../solver/protocol";
import { type Child, fill, h, newId } from "../ui/dom";
import { fault as faultBox } from "../ui/outlet";
import { words } from "../words";
import type { Editor } from "./editor";

/** In characters. A longer text scrolls and has no copy, which would be slow to lay out at each key. */
const LONGEST_COPIED = 20_000;

export function textEditor(game: string, onEdit: (game: string) => void): Editor {
  const report = h("div", { id: newId() });
  const typing = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const area = h(
    "textarea",
    { "aria-label": words().rulesText, "aria-describedby": report.id, ...typing },
    game,
  );
  const copy = h("div", { "aria-hidden": "true" });
  const copyText = (fault?: Fault): void => {
    const marked = (line: string, index: number): Child => {
      if (fault?.line !== index + 1 || !fault.excerpt) return `${line}\n`;
      const [before, at, after] = fault.excerpt;
      return [before, h("mark", {}, at || " "), `${after}\n`];
    };
    fill(copy, area.value.length <= LONGEST_COPIED && area.value.split(/\r\n|[\n\r\u2028]/).map(marked));
  };
  area.addEventListener("input", () => {
    copyText();
    onEdit(area.value);
  });
  const keys = words().keys.map(([sample, meaning]) => h("li", {}, h("code", {}, sample), ` — ${meaning}`));
  const help = h("details", {}, h("summary", {}, words().keysTitle), h("ul", { class: "keys" }, keys));
  return {
    element: h("div", { class: "stack" }, h("div", { class: "text-editor" }, copy, area), report, help),
    markFault(fault) {
      copyText(fault);
      fill(report, fault && faultBox(fault));
      area.setAttribute("aria-invalid", `${fault?.isLimit === false}`);
      return fault;
    },
  };
}
