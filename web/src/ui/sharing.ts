// The button that copies a link: by default, to the part on show.

import { currentLink } from "../keep";
import { words } from "../words";
import { button, textField } from "./controls";
import { type Child, fill, h } from "./dom";

/** The button, and the place where it says what it did. */
export function copyLinkButton(label = words().copyLink, link = currentLink): Child {
  const said = h("span", { role: "status", class: "quiet" });
  const copy = async (): Promise<void> => {
    const { hash, isWhole } = link();
    const address = location.href.replace(/#.*/, "") + hash;
    const caution = !isWhole && ` ${words().partialLink}`;
    try {
      await navigator.clipboard.writeText(address);
      fill(said, location.protocol === "file:" ? words().copiedFileLink : words().copied, caution);
    } catch {
      const field = textField(words().link, address, () => {});
      fill(said, field, caution);
      field.select();
    }
  };
  return [button(label, copy), said];
}
