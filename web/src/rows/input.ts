// The row, typed or from a file, and how to read it.

import type { RowSettings } from "../solver/protocol";
import { button, checkbox, labelled, menu, textField, toggle } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { acceptDrops } from "../ui/files";
import { words } from "../words";

const READING = { column: "", label: "", sheet: "", decimal: "", missing: "", countFirst: false };

/** In characters. A text box that holds more makes the page freeze, so a longer paste is kept as a file. */
const LONGEST_PASTE = 50_000;

export const rowState = {
  job: "segment" as "segment" | "scoring",
  /** Each job opens with its own example, until the user types a row. */
  texts: { segment: "-2 1 -3 4 -1 2 1 -5 4", scoring: "1 2 3 7" },
  file: undefined as File | undefined,
  settings: { name: "", min: false, changes: false, take: "1..3", players: "", ...READING } as RowSettings,
};

export interface RowInput {
  element: HTMLElement;
  /** Unfolds the fields that a fault or a note may name. */
  showReading(): void;
}

export function rowInput(onEdit: () => void, signal: AbortSignal): RowInput {
  const { settings } = rowState;
  const [source, question, reading] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
    h("div", { class: "fields" }),
  ];
  const change = (values: Partial<RowSettings>): void => {
    Object.assign(settings, values);
    onEdit();
  };
  // One file's column means nothing in the next.
  const useFile = (file: File | undefined, reset: Partial<RowSettings> = READING): void => {
    rowState.file = file;
    change(reset);
    draw();
    source.querySelector<HTMLElement>("button, textarea")?.focus();
  };

  const sourceFields = (): Child => {
    const chooser = h("input", { type: "file", hidden: true, change: () => useFile(chooser.files?.[0]) });
    const choose = h(
      "div",
      { class: "line" },
      chooser,
      button(words().chooseFile, () => chooser.click()),
      h("span", { class: "quiet" }, words().orDrop),
    );
    if (rowState.file) {
      const name = h("strong", { class: "file-name" }, rowState.file.name);
      return [
        h(
          "div",
          { class: "line spread inset" },
          name,
          button(words().closeFile, () => useFile(undefined)),
        ),
        choose,
      ];
    }
    const area = h("textarea", { rows: 5, spellcheck: "false", class: "code" }, rowState.texts[rowState.job]);
    area.addEventListener("input", () => {
      rowState.texts = { segment: area.value, scoring: area.value };
      onEdit();
    });
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONGEST_PASTE) return;
      event.preventDefault();
      const parts = [area.value.slice(0, area.selectionStart), pasted, area.value.slice(area.selectionEnd)];
      useFile(new File(parts, words().pastedText), {});
    });
    return [labelled(words().numbers, area), choose];
  };
  const questionFields = (): Child =>
    rowState.job === "segment"
      ? [
          h("p", { class: "quiet" }, words().segmentHelp),
          checkbox(words().leastSum, settings.min, (min) => change({ min })),
          checkbox(words().changes, settings.changes, (changes) => change({ changes })),
        ]
      : [
          h("p", { class: "quiet" }, words().scoringHelp),
          labelled(
            words().takes,
            textField(words().takes, settings.take, (take) => change({ take })),
          ),
          labelled(
            words().scorers,
            textField(words().scorers, settings.players, (players) => change({ players }), {
              placeholder: words().usualScorers,
            }),
          ),
        ];
  const readingFields = (): Child => [
    (["column", "label", "sheet"] as const).map((name) =>
      labelled(
        words()[name],
        textField(words()[name], settings[name], (text) => change({ [name]: text }), {
          placeholder: words().nameOrNumber,
        }),
      ),
    ),
    labelled(
      words().decimal,
      menu<string>(words().decimal, words().decimals, settings.decimal, (decimal) => change({ decimal })),
    ),
    labelled(
      words().missing,
      menu<string>(words().missing, words().missings, settings.missing, (missing) => change({ missing })),
    ),
    checkbox(words().countFirst, settings.countFirst, (countFirst) => change({ countFirst })),
  ];
  const draw = (): void => {
    fill(source, sourceFields());
    fill(question, questionFields());
    fill(reading, readingFields());
  };
  draw();

  acceptDrops(useFile, signal);

  const jobs = toggle(words().problem, words().rowJobs, rowState.job, (job) => {
    rowState.job = job;
    draw();
    onEdit();
  });
  // A setting that changes the answer is never out of sight.
  const open = Object.entries(READING).some(([name, usual]) => settings[name as keyof RowSettings] !== usual);
  const how = h("details", { open }, h("summary", {}, words().howToRead), reading);
  const element = h(
    "section",
    { class: "card stack screen-only" },
    h("h2", {}, words().pages.rows),
    jobs,
    question,
    source,
    how,
  );
  return { element, showReading: () => how.setAttribute("open", "") };
}
