import { button, labelled, textField } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { save } from "../../ui/files";
import { notes, Outlet } from "../../ui/outlet";
import { words } from "../../words";
import { branches, fittingDepth } from "./branches";
import type { View } from "./view";

export const treeView: View = ({ solver, signal, game, unknowns }) => {
  const outlet = new Outlet(signal);
  outlet.load(
    (current) => solver.run("tree", { game, unknowns }, current),
    (tree, shown): Child => {
      const { start } = tree;
      if (!start) return [h("p", {}, tree.title), notes(tree.notes)];
      let depth = fittingDepth(tree, start);
      const drawn = h("div", {}, branches(tree, start, depth));
      const edit = (typed: string): void => {
        saver.disabled = !/^\s*\d{1,6}\s*$/.test(typed);
        if (!saver.disabled) depth = Number(typed);
        fill(
          drawn,
          saver.disabled ? h("p", { class: "notice" }, words().badDepth) : branches(tree, start, depth),
        );
      };
      const saving = new Outlet(shown, { class: "screen-only" });
      const saver = button(words().savePicture, () =>
        saving.load(
          (current) => solver.run("picture", { game, unknowns, depth }, current),
          (svg) => void save("tree.svg", "image/svg+xml", svg),
        ),
      );
      const field = textField(words().depth, `${depth}`, edit, { class: "short", inputmode: "numeric" });
      return [
        h("div", { class: "line screen-only" }, labelled(words().depth, field), saver),
        saving.element,
        h("h3", {}, tree.title),
        drawn,
        h("p", { class: "quiet" }, words().treeLegend),
        notes(tree.notes),
      ];
    },
  );
  return outlet.element;
};
