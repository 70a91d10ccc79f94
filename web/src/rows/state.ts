// What is asked about which row. A way of reading belongs to its data: one table's column means nothing in the next.

import { keep, oneOf } from "../keep";

export const USUAL_READING = {
  column: "",
  label: "",
  sheet: "",
  decimal: "",
  missing: "",
  countFirst: false,
  sizes: "",
  na: "",
  reverse: false,
  encoding: "",
};
export type Reading = typeof USUAL_READING;

/** Each job opens with its own example, until the user types a row. */
const SAMPLES = { segment: "-2 1 -3 4 -1 2 1 -5 4", scoring: "1 2 3 7" };

/** The question, the typed row and its reading: one group, since a link with only some of them would mislead. */
export const asked = keep(
  "rows",
  {
    job: "segment" as keyof typeof SAMPLES,
    min: false,
    changes: false,
    take: "1..3",
    players: "",
    row: "",
    ...USUAL_READING,
  },
  {
    accepts: {
      job: oneOf(Object.keys(SAMPLES)),
      decimal: oneOf(["", "point", "comma"]),
      missing: oneOf(["", "skip", "zero"]),
      // Only a file has one, and a link holds no file.
      encoding: oneOf([""]),
    },
  },
);

/** A file lies over the typed row until it is closed. Only its name outlives a reload. */
const chosen = keep("rows.file", { id: 0, name: "" }, { link: "never" });
let opened: { id: number; file: File; reading: Reading } | undefined;

const readingOf = (all: Reading): Reading =>
  Object.fromEntries(Object.keys(USUAL_READING).map((name) => [name, all[name as keyof Reading]])) as Reading;

export class RowSource {
  /** Unlike the kept row, it tells an emptied box from one that shows the example. */
  private typed = asked.row || undefined;

  private get opened(): typeof opened {
    return opened?.id === chosen.id ? opened : undefined;
  }

  get file(): File | undefined {
    return this.opened?.file;
  }

  /** The name of a file that was open before a reload. */
  get lostFile(): string {
    return this.opened ? "" : chosen.name;
  }

  get text(): string {
    return this.typed ?? SAMPLES[asked.job];
  }

  set text(text: string) {
    this.typed = asked.row = text;
    Object.assign(chosen, { id: 0, name: "" });
  }

  get reading(): Reading {
    return readingOf(this.opened?.reading ?? asked);
  }

  changeReading(values: Partial<Reading>): void {
    Object.assign(this.opened?.reading ?? asked, values);
  }

  /** With no data of the user's yet, a column can only have been typed for the data to come. */
  private get awaitsData(): boolean {
    return !this.opened && !this.typed?.trim();
  }

  /** The typed row is about to give way to another. */
  forgetReading(): void {
    if (!this.awaitsData) this.changeReading(USUAL_READING);
  }

  useFile(file: File | undefined): void {
    const reading = this.awaitsData ? this.reading : { ...USUAL_READING };
    if (this.awaitsData) this.changeReading(USUAL_READING);
    opened = file && { id: Math.random(), file, reading };
    Object.assign(chosen, { id: opened?.id ?? 0, name: file?.name ?? "" });
  }
}
