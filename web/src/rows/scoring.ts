// The scoring game, step by step: the table filled from the end, then the best play.

import { type Child, h } from "../ui/dom";
import { words } from "../words";
import { written } from "./notation";
import { stepper } from "./stepper";

interface Move {
  take: string;
  points: string;
  reply: string;
  lead: string;
}

interface Entry {
  left: string;
  front: string | null;
  moves: Move[];
  lead: string;
  take: string | null;
}

/** The `explanation` of `kamni row --json`. */
export interface Scoring {
  complete: boolean;
  table: Entry[];
  openings: { moves: Move[]; scores: [string, string] | null }[];
}

function working({ take, points, reply, lead }: Move): string {
  const sum = `${written(points)} − ${reply.startsWith("-") ? `(${written(reply)})` : written(reply)} = ${written(lead)}`;
  return `${words().take(take)}: ${sum.replaceAll(" ", "\u00a0")}`;
}

function backward(table: Entry[]): Child {
  return stepper(words().backward, table.length, (index) => {
    const row = (entry: Entry, at: number): Child => {
      const moves = entry.moves.map((move) =>
        h("div", {}, move.take === entry.take ? h("strong", {}, `${working(move)}\u00a0✓`) : working(move)),
      );
      const follows = at === 0 || Number(entry.left) === Number(table[at - 1]?.left) + 1;
      const cells = [entry.left, entry.front && written(entry.front), moves, written(entry.lead)].map(
        (content) => h("td", {}, content),
      );
      return [
        h("tr", { class: at === index ? "current" : "" }, cells),
        !follows && h("tr", {}, h("td", { colspan: 4 }, "…")),
      ];
    };
    const titles = h(
      "tr",
      {},
      words().backwardColumns.map((title) => h("th", {}, title)),
    );
    // The newest line comes first, next to the buttons.
    const rows = table
      .slice(0, index + 1)
      .map(row)
      .reverse();
    const { left, lead, take } = table[index] as Entry;
    return [
      h("div", { class: "table", tabindex: 0 }, h("table", {}, h("thead", {}, titles), h("tbody", {}, rows))),
      take === null ? words().backwardNoMove(left) : words().backwardStep(left, take, written(lead)),
    ];
  });
}

function bestPlay({ table, openings, complete }: Scoring, players: [string, string]): Child {
  const fromFront = [...table].reverse();
  const best = openings.find((opening) => opening.moves[0]?.take === fromFront[0]?.take);
  if (!best) return undefined;
  const stones = fromFront.flatMap((entry) => entry.front ?? []);
  const owners = best.moves.flatMap((move, turn) =>
    complete ? Array<number>(Number(move.take)).fill(turn) : [],
  );
  return stepper(words().bestPlay, best.moves.length, (index) => {
    const stone = (value: string, at: number): Child => {
      const turn = owners[at] ?? Number.POSITIVE_INFINITY;
      const owner = turn <= index ? players[turn % 2] : undefined;
      const kind = `value ${owner ? ["win", "loss"][turn % 2] : ""} ${turn === index ? "current" : ""}`;
      return h("span", { class: kind }, h("small", {}, owner ?? "\u00a0"), written(value));
    };
    const { take, points } = best.moves[index] as Move;
    const sentences = [words().playStep(players[index % 2] ?? "", Number(take), written(points))];
    if (index === best.moves.length - 1)
      sentences.push(
        best.scores
          ? words().finalScores(players, [written(best.scores[0]), written(best.scores[1])])
          : words().playGoesOn,
      );
    return [complete && h("div", { class: "values wrapped" }, stones.map(stone)), sentences.join(" ")];
  });
}

export function scoringSteps(scoring: Scoring, players: [string, string]): Child {
  return [backward(scoring.table), bestPlay(scoring, players)];
}
