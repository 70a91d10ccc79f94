// Working that is shown a step at a time.

import { button } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { words } from "../words";

/** `step` gives the picture and the sentence of a step, counting from 0. */
export function stepper(title: string, count: number, step: (index: number) => [Child, string]): Child {
  if (count === 0) return undefined;
  const [scene, told, counter] = [h("div"), h("p", { role: "status" }), h("span", { class: "quiet" })];
  let index = 0;
  const go = (wanted: number): void => {
    index = Math.max(0, Math.min(wanted, count - 1));
    const [picture, sentence] = step(index);
    fill(scene, picture);
    told.textContent = sentence;
    counter.textContent = words().stepOf(index + 1, count);
    // Unlike `disabled`, this leaves the focus on the button.
    back.setAttribute("aria-disabled", `${index === 0}`);
    next.setAttribute("aria-disabled", `${index === count - 1}`);
  };
  const back = button(words().back, () => go(index - 1));
  const next = button(words().next, () => go(index + 1), "primary");
  go(0);
  const controls = h("div", { class: "line" }, back, next, counter);
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": title },
    h("h3", {}, title),
    controls,
    told,
    scene,
  );
}
