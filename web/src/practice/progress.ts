// A pupil's score for one template. It is in the browser's own storage, and never in a link.

import { fingerprint } from "../heaps/views/choices";
import { store, stored } from "../ui/storage";

const MOST_REMEMBERED = 30;

/** Counts of tasks. */
export interface Score {
  tried: number;
  solved: number;
  /** Solved at the first try, with no hint. */
  unaided: number;
}

/** What was stored, for a computer that forbids storage. */
const inMemory = new Map<string, string>();

export class Progress {
  private readonly name: string;

  constructor(template: string) {
    this.name = `practice-${fingerprint(template, "")}`;
  }

  get score(): Score {
    const [tried = 0, solved = 0, unaided = 0] = this.read("score").map((count) => Number(count) || 0);
    return { tried, solved, unaided };
  }

  add({ tried = 0, solved = 0, unaided = 0 }: Partial<Score>): void {
    const { score } = this;
    this.write("score", [score.tried + tried, score.solved + solved, score.unaided + unaided]);
  }

  reset(): void {
    this.write("score", []);
  }

  /** How many variants have been met since this game; infinite for a new one. */
  ageOf(game: string): number {
    const age = this.read("met").indexOf(fingerprint(game, ""));
    return age < 0 ? Number.POSITIVE_INFINITY : age;
  }

  meet(game: string): void {
    this.write("met", [fingerprint(game, ""), ...this.read("met")].slice(0, MOST_REMEMBERED));
  }

  // Read anew each time, since another tab may be practising too.
  private read(list: string): string[] {
    const name = `${this.name}-${list}`;
    return (stored("localStorage", name) ?? inMemory.get(name) ?? "").split(" ").filter(Boolean);
  }

  private write(list: string, items: (string | number)[]): void {
    const name = `${this.name}-${list}`;
    inMemory.set(name, items.join(" "));
    store("localStorage", name, items.join(" "));
  }
}
