// A place on the page that shows the result of the latest work given to it.

import type { Fault } from "../solver/protocol";
import type { Failure, Result } from "../solver/solver";
import { words } from "../words";
import { button } from "./controls";
import { type Child, fill, h, prose } from "./dom";
import "./overflow";

/** Long enough to pass over the keys of one word. */
export const TYPING_PAUSE = 200;
const EXCERPT_CONTEXT = 40;

export class Outlet {
  readonly element: HTMLElement;
  private controller = new AbortController();

  /** All its work ends when `parent` aborts. */
  constructor(
    private readonly parent: AbortSignal,
    attributes: Record<string, string> = {},
  ) {
    this.element = h("div", attributes);
    parent.addEventListener("abort", () => this.controller.abort());
  }

  /** Drops the work before. Until the new work shows something, what is on show is marked as out of date. */
  begin(work: (signal: AbortSignal) => unknown, pause = 0): void {
    this.controller.abort();
    if (this.parent.aborted) return;
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.element.setAttribute("aria-busy", "true");
    if (pause === 0) work(signal);
    else setTimeout(() => signal.aborted || work(signal), pause);
  }

  /** Shows a job's value through `present`, or else why there is none. */
  load<Value>(
    job: (signal: AbortSignal) => Promise<Result<Value>>,
    present: (value: Value, signal: AbortSignal) => Child,
    pause = 0,
  ): void {
    this.begin(async (signal) => {
      const result = await job(signal);
      const retry = (): void => this.load(job, present);
      this.show("value" in result ? present(result.value, signal) : failure(result, retry));
    }, pause);
  }

  show(...children: Child[]): void {
    this.element.removeAttribute("aria-busy");
    fill(this.element, children);
  }
}

export function failure(result: Failure, retry: () => void): HTMLElement {
  if ("fault" in result) return fault(result.fault);
  const cause = "crash" in result ? words().crashed(result.crash) : words().cancelled;
  return h("div", { class: "notice", role: "status" }, h("p", {}, cause), button(words().retry, retry));
}

export function fault(
  { isLimit, cause, hint, listing, whereabouts, excerpt }: Fault,
  showsLine = true,
): HTMLElement {
  const [before, at, after] = excerpt ?? ["", "", ""];
  const marked = h("mark", {}, at.slice(0, 2 * EXCERPT_CONTEXT) || " ");
  return h(
    "div",
    { class: "notice fault", role: "status" },
    h("p", {}, h("strong", {}, isLimit ? words().limit : words().error), " ", prose(cause, "span")),
    excerpt && [
      // The page has no flags, such as `--let`, to point at.
      showsLine && !whereabouts?.startsWith("--") && h("p", { class: "quiet" }, whereabouts),
      h("p", {}, h("code", {}, before.slice(-EXCERPT_CONTEXT), marked, after.slice(0, EXCERPT_CONTEXT))),
    ],
    hint && h("p", {}, words().hintLabel, " ", prose(hint, "span")),
    listing.length > 0 && h("pre", { tabindex: 0 }, listing.join("\n")),
  );
}

export function notes(texts: string[]): Child {
  const withCode = (text: string): Child =>
    text.split("`").map((piece, at) => (at % 2 ? h("code", {}, piece) : piece));
  return texts.map((text) => h("p", { class: "notice" }, h("strong", {}, words().note), " ", withCode(text)));
}
