// The row, typed or from a file, and how to read it.

import { button, checkbox, labelled, menu, textField, toggle } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { acceptDrops } from "../ui/files";
import { words } from "../words";
import { asked, type Reading, type RowSource, USUAL_READING } from "./state";

/** In characters. A text box that holds more makes the page freeze, so a longer paste is kept as a file. */
const LONGEST_PASTE = 50_000;

export interface RowInput {
  element: HTMLElement;
  /** Unfolds the fields that a fault or a note may name. */
  showReading(): void;
}

export function rowInput(row: RowSource, onEdit: () => void, signal: AbortSignal): RowInput {
  const [source, question, reading] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
    h("div", { class: "fields" }),
  ];
  const change = (values: Partial<typeof asked>): void => {
    Object.assign(asked, values);
    onEdit();
  };
  const changeReading = (values: Partial<Reading>): void => {
    row.changeReading(values);
    onEdit();
  };
  const useFile = (file: File | undefined): void => {
    row.useFile(file);
    draw();
    onEdit();
    source.querySelector<HTMLElement>("button, textarea")?.focus();
  };

  const sourceFields = (): Child => {
    const chooser = h("input", {
      type: "file",
      hidden: true,
      change: () => chooser.files?.[0] && useFile(chooser.files[0]),
    });
    const choose = h(
      "div",
      { class: "line" },
      chooser,
      button(words().chooseFile, () => chooser.click()),
      h("span", { class: "quiet" }, words().orDrop),
    );
    if (row.file) {
      const name = h("strong", { class: "file-name" }, row.file.name);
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
    const area = h("textarea", { rows: 5, spellcheck: "false", class: "code" });
    area.value = row.text;
    const forgetIfReplaced = (): void => {
      const rest = area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd);
      if (rest.trim() !== "") return;
      row.forgetReading();
      fill(reading, readingFields());
    };
    area.addEventListener("beforeinput", forgetIfReplaced);
    area.addEventListener("input", () => {
      // The last character may go without being selected.
      if (area.value.trim() === "") forgetIfReplaced();
      row.text = area.value;
      onEdit();
    });
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONGEST_PASTE) return;
      event.preventDefault();
      const parts = [area.value.slice(0, area.selectionStart), pasted, area.value.slice(area.selectionEnd)];
      useFile(new File(parts, words().pastedText));
    });
    const lost = row.lostFile && h("p", { class: "notice" }, words().chooseAgain(row.lostFile));
    return [labelled(words().numbers, area), lost, choose];
  };
  const questionFields = (): Child =>
    asked.job === "segment"
      ? [
          h("p", { class: "quiet" }, words().segmentHelp),
          checkbox(words().leastSum, asked.min, (min) => change({ min })),
          checkbox(words().changes, asked.changes, (changes) => change({ changes })),
        ]
      : [
          h("p", { class: "quiet" }, words().scoringHelp),
          labelled(
            words().takes,
            textField(words().takes, asked.take, (take) => change({ take })),
          ),
          labelled(
            words().scorers,
            textField(words().scorers, asked.players, (players) => change({ players }), {
              placeholder: words().usualScorers,
            }),
          ),
        ];
  const readingFields = (): Child => [
    (["column", "label", "sheet"] as const).map((name) =>
      labelled(
        words()[name],
        textField(words()[name], row.reading[name], (text) => changeReading({ [name]: text }), {
          placeholder: words().nameOrNumber,
        }),
      ),
    ),
    labelled(
      words().decimal,
      menu<string>(words().decimal, words().decimals, row.reading.decimal, (decimal) =>
        changeReading({ decimal }),
      ),
    ),
    labelled(
      words().missing,
      menu<string>(words().missing, words().missings, row.reading.missing, (missing) =>
        changeReading({ missing }),
      ),
    ),
    (["na", "sizes"] as const).map((name) =>
      labelled(
        words()[name],
        textField(words()[name], row.reading[name], (text) => changeReading({ [name]: text }), {
          placeholder: words().readingExamples[name],
        }),
      ),
    ),
    row.file &&
      labelled(
        words().encoding,
        menu<string>(words().encoding, words().encodings, row.reading.encoding, (encoding) =>
          changeReading({ encoding }),
        ),
      ),
    checkbox(words().countFirst, row.reading.countFirst, (countFirst) => changeReading({ countFirst })),
    checkbox(words().reverse, row.reading.reverse, (reverse) => changeReading({ reverse })),
  ];
  const draw = (): void => {
    fill(source, sourceFields());
    fill(question, questionFields());
    fill(reading, readingFields());
  };
  draw();

  acceptDrops(useFile, signal);

  const jobs = toggle(words().problem, words().rowJobs, asked.job, (job) => {
    asked.job = job;
    draw();
    onEdit();
  });
  // A setting that changes the answer is never out of sight.
  const open = Object.entries(USUAL_READING).some(
    ([name, usual]) => row.reading[name as keyof Reading] !== usual,
  );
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
