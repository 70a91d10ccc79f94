// The rules as text, with a fault underlined in place by a copy of the text that lies behind it.

import { fill, h, newId } from "../ui/dom";
import { fault as faultBox } from "../ui/outlet";
import { words } from "../words";
import type { Editor } from "./editor";
import { splitLines } from "./form/lines";

export function textEditor(game: string, onEdit: (game: string) => void): Editor {
  const report = h("div", { id: newId() });
  const typing = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const area = h(
    "textarea",
    { "aria-label": words().rulesText, "aria-describedby": report.id, ...typing },
    game,
  );
  const copy = h("div", { "aria-hidden": "true" });
  area.addEventListener("input", () => {
    fill(copy, `${area.value}\n`);
    onEdit(area.value);
  });
  const keys = words().keys.map(([sample, meaning]) => h("li", {}, h("code", {}, sample), ` — ${meaning}`));
  const help = h("details", {}, h("summary", {}, words().keysTitle), h("ul", { class: "keys" }, keys));
  return {
    element: h("div", { class: "stack" }, h("div", { class: "text-editor" }, copy, area), report, help),
    markFault(fault) {
      const marked = (line: string, index: number): (string | HTMLElement)[] => {
        if (fault?.line !== index + 1 || !fault.excerpt) return [`${line}\n`];
        const [before, at, after] = fault.excerpt;
        return [before, h("mark", {}, at || " "), `${after}\n`];
      };
      fill(copy, splitLines(area.value).map(marked));
      fill(report, fault && faultBox(fault));
      area.setAttribute("aria-invalid", `${fault?.isLimit === false}`);
    },
  };
}
