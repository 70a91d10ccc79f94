// Whatever is wider than its place scrolls sideways, and says so: by a caption, and by fading where it goes on.

import { words } from "../words";

const SCROLLERS = ".table, .picture, .scrolls, pre";
/** In pixels. Rounding alone makes less. */
const LEAST_HIDDEN = 2;

function mark(): void {
  // All is measured before any is marked, or each would lay the page out anew.
  const measured = [...document.querySelectorAll<HTMLElement>(SCROLLERS)].map((box) => {
    const hidden = box.scrollWidth - box.clientWidth;
    return { box, isWide: hidden > LEAST_HIDDEN, goesOn: hidden - box.scrollLeft > LEAST_HIDDEN };
  });
  for (const { box, isWide, goesOn } of measured) {
    if (isWide) box.dataset.wide = words().scrollSideways;
    else delete box.dataset.wide;
    box.toggleAttribute("data-goes-on", goesOn);
  }
}

let frame = 0;

function markSoon(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(mark);
}

new MutationObserver(markSoon).observe(document.documentElement, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});
addEventListener("resize", markSoon);
for (const event of ["scroll", "load"]) document.addEventListener(event, markSoon, true);
