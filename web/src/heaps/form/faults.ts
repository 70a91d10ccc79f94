// A fault in the rules, told by the form's own fields. The text behind them is not the user's, so it is not quoted.

import type { Fault, Html } from "../../solver/protocol";
import { h } from "../../ui/dom";
import { words } from "../../words";
import type { Boxes } from "./boxes";

const asHtml = (text: string): Html => h("p", {}, text).innerHTML as Html;

/** `fields` are the boxes of the item at fault. */
export function inFields(fault: Fault, fields: HTMLInputElement[], boxes: Boxes): [Fault, HTMLInputElement?] {
  const at = fault.excerpt?.[1] ?? "";
  const isQuoted = at === "«" && !fields.some((field) => field.value.includes(at));
  const isRefused = ({ value, placeholder, className }: HTMLInputElement): boolean =>
    value.trim() ? !className.includes("wide") && !boxes.isNumber(value) : !placeholder;
  const field = fields.find(isQuoted ? isRefused : ({ value }) => at && value.includes(at)) ?? fields[0];
  const told = {
    ...fault,
    listing: [],
    whereabouts: field?.getAttribute("aria-label") ?? null,
    excerpt: null,
  };
  if (!field) return [told];
  const { value } = field;
  if (isQuoted) {
    const cause = asHtml((value.trim() ? words().oneNumber : words().emptyField)(`${told.whereabouts}`));
    return [{ ...told, cause, hint: null }, field];
  }
  const start = at ? value.indexOf(at) : -1;
  if (start < 0) return [{ ...told, excerpt: ["", value, ""] }, field];
  return [{ ...told, excerpt: [value.slice(0, start), at, value.slice(start + at.length)] }, field];
}
