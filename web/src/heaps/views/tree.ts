import { checkbox, labelled, textField } from "../../ui/controls";
import { h, picture, prose } from "../../ui/dom";
import { notes, Outlet, TYPING_PAUSE } from "../../ui/outlet";
import { words } from "../../words";
import { state } from "../state";
import type { View } from "./view";

export const treeView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  const load = (pause = 0): void => {
    if (!/^\s*\d{1,6}\s*$/.test(state.depth)) {
      outlet.begin(() => outlet.show(h("p", { class: "notice" }, words().badDepth)));
      return;
    }
    outlet.load(
      (current) => solver.run("tree", { game, unknowns, depth: Number(state.depth) }, current),
      ({ svg, html, notes: texts }) => [
        svg
          ? [
              picture(svg, words().treePicture),
              h("details", {}, h("summary", {}, words().asText), prose(html)),
            ]
          : prose(html),
        notes(texts),
      ],
      pause,
    );
  };
  const edit = (depth: string): void => {
    state.depth = depth;
    load(TYPING_PAUSE);
  };
  load();
  const depth = textField(words().depth, state.depth, edit, { class: "short", inputmode: "numeric" });
  const fit = checkbox(words().fitPicture, false, (checked) =>
    outlet.element.classList.toggle("fitted", checked),
  );
  return h(
    "div",
    {},
    h("div", { class: "line screen-only" }, labelled(words().depth, depth), fit),
    outlet.element,
  );
};
