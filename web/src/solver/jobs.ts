// Written by `cargo test -p kamni-wasm` from that crate's types. Do not edit.

/**
 * An unknown and its value.
 */
export type Assignment = [string, string];

export type Board = { heaps: Array<string>, position: string, moves: Array<Offer>, hasMoreMoves: boolean, hint: string | null, log: Array<Made>, review: Html | null, };

export type Cell = { mark: string, outcome: Outcome, over: boolean, 
/**
 * The position and its outcome, spelt out.
 */
spoken: string, start: Start, };

export type Checked = { holds: boolean, html: Html, notes: Array<string>, };

/**
 * One of the moves that were offered, with or without typed text.
 */
export type Choice = { typed?: string, index: number, };

export type ClassSet = { problems: Html, keys: Html, csv: string, notes: Array<string>, 
/**
 * The template that was made, if the game had no `vary` lines.
 */
template: string | null, };

export type Draw = { template: string, seed: number, };

export type Fault = { isLimit: boolean, cause: Html, hint: Html | null, listing: Array<string>, whereabouts: string | null, line: number | null, 
/**
 * The line's text before the fault, at it and after it.
 */
excerpt: [string, string, string] | null, };

/**
 * A position at which the loser is to move.
 */
export type Fork = { 
/**
 * The fewest plies that reach it.
 */
depth: number, lines: Array<Line>, 
/**
 * Some of its moves, or all, are left out.
 */
isCut: boolean, };

export type FormItem = { lead: string, text: string, parts: Array<[string, string]>, };

export type FormLine = { key: string, opening: string, items: Array<FormItem>, closing: string, comment: string, ending: string, };

export type FormText = { game: string, 
/**
 * An unknown's letter and the one to put in its place first.
 */
rename?: [string, string], };

export type Game = { game: string, 
/**
 * Such as `S = 30`.
 */
unknowns?: string, 
/**
 * Replaces the game's start.
 */
heaps?: string, grundy?: boolean, };

export type GameTree = { depth: number, game: string, 
/**
 * Such as `S = 30`.
 */
unknowns?: string, 
/**
 * Replaces the game's start.
 */
heaps?: string, grundy?: boolean, };

export type GuessCheck = { losing: string, game: string, 
/**
 * Such as `S = 30`.
 */
unknowns?: string, 
/**
 * Replaces the game's start.
 */
heaps?: string, grundy?: boolean, };

/**
 * Markup that the library wrote, with all users' text escaped. Nothing else may become HTML.
 */
export type Html = string & { readonly fromLibrary: unique symbol };

export type Jobs = { understand: [Pasted, Understanding], outline: [FormText, Outline | null], read: [Game, Reading], ask: [Game, Replies], values: [Game, string], solve: [Game, Verdict], solution: [Game, Solution], sheet: [Game, string], sheet_docx: [Game, Array<number>], python: [Game, string], table: [Game, Positions], moves: [Game, Moves], pattern: [Game, Shown], tree: [Game, TreeView], picture: [GameTree, string], check: [StrategyCheck, Checked], guess: [GuessCheck, Checked], play: [Play, Board], exercise: [Draw, Posed], attempt: [TypedAnswer, Judged], hint: [TaskOf, string], segment: [RowSettings, PlottedAnswer], scoring: [RowSettings, ScoredAnswer], worksheet: [WorksheetSettings, ClassSet], problems_docx: [WorksheetSettings, Array<number>], keys_docx: [WorksheetSettings, Array<number>], };

export type Judged = { 
/**
 * Null if the text is no answer.
 */
isRight: boolean | null, verdict: string, reasons: Array<string>, rematch: Rematch | null, };

export type Line = { plies: Array<Ply>, 
/**
 * Where play goes on. With none, it is over.
 */
fork: number | null, };

export type Made = { player: string, mine: boolean, label: string, };

export type Moves = { leaves: Array<string>, html: Html, notes: Array<string>, };

export type Offer = { label: string, position: string, leaves: Array<string>, isBest: boolean, };

/**
 * How a position turns out, with best play, for the player who is to move.
 */
export type Outcome = "win" | "loss" | "draw";

export type Outline = { lines: Array<FormLine>, 
/**
 * Each key's English and Russian name.
 */
keys: Array<[string, string]>, joiningWords: Array<string>, };

export type Pasted = { 
/**
 * Without it, the job's file is read.
 */
text?: string, };

export type Play = { first: boolean, history: Array<Choice>, 
/**
 * Offers only the moves that this text may mean.
 */
typed?: string, game: string, 
/**
 * Such as `S = 30`.
 */
unknowns?: string, 
/**
 * Replaces the game's start.
 */
heaps?: string, grundy?: boolean, };

/**
 * One of the two players.
 */
export type Player = "first" | "second";

export type PlottedAnswer = { 
/**
 * For a laptop or paper.
 */
svg: string, 
/**
 * For a phone.
 */
narrow: string, working: Html, 
/**
 * As text, so that the page can keep the numbers exact.
 */
json: string, html: Html, notes: Array<string>, };

export type Ply = { 
/**
 * Who moved, and how. The start has none.
 */
made: string | null, position: string, 
/**
 * For the player who is to move from it.
 */
isLost: boolean, };

export type Posed = { game: string, setting: Html, tasks: Array<PosedTask>, };

export type PosedTask = { name: string, text: string, key: string, };

export type Positions = { table: TableView, html: Html, notes: Array<string>, };

export type Reading = { html: Html, hasQuestions: boolean, unknowns: Array<Assignment>, };

export type Rematch = { unknowns: string, first: boolean, goal: string | null, };

export type Replies = { html: Html, notes: Array<string>, isAbridged: boolean, 
/**
 * Each question's values, and whether they are complete.
 */
replies: Array<[string, boolean]>, found: Array<Assignment>, };

/**
 * Text that the user left empty means the default.
 */
export type RowSettings = { name: string, column: string, label: string, sheet: string, decimal: string, missing: string, countFirst: boolean, sizes: string, 
/**
 * With semicolons between them.
 */
na: string, reverse: boolean, encoding: string, min: boolean, changes: boolean, take: string, players: string, };

export type ScoredAnswer = { players: [string, string], working: Html, 
/**
 * As text, so that the page can keep the numbers exact.
 */
json: string, html: Html, notes: Array<string>, };

export type Sentence = { 
/**
 * Its text before the words that were not understood, those words, and the rest.
 */
parts: [string, string, string], roles: Array<string>, lines: Array<string>, };

/**
 * The part of an answer's document to show, and its notes.
 */
export type Shown = { html: Html, notes: Array<string>, };

export type Solution = { html: Html, };

/**
 * What makes a row's position the start: the value of `heaps`, and the unknowns to fix.
 */
export type Start = { heaps: string, unknowns: string, };

export type StrategyCheck = { first: boolean, strategy: string, game: string, 
/**
 * Such as `S = 30`.
 */
unknowns?: string, 
/**
 * Replaces the game's start.
 */
heaps?: string, grundy?: boolean, };

/**
 * A strip, a grid or a list of positions, cropped to what a screen can show. Numbers are text, to stay exact.
 */
export type TableView = { legend: Array<string>, shown: number, all: number, } & ({ "shape": "strip", title: string, cells: Array<[string, Cell]>, } | { "shape": "grid", side: string, top: string, columns: Array<string>, lines: Array<[string, Array<Cell | null>]>, } | { "shape": "list", titles: Array<string>, rows: Array<[Array<string>, Start | null]>, });

export type TaskOf = { game: string, task: number, };

/**
 * A strategy as the loser's choices, each with the winner's reply.
 */
export type TreeView = { title: string, 
/**
 * The start, and the winner's opening if he moves first. A draw has none.
 */
start: Line | null, 
/**
 * Nearest to the start first.
 */
forks: Array<Fork>, won: string, notes: Array<string>, };

export type TypedAnswer = { typed: string, game: string, task: number, };

export type Understanding = { text: string, isStatement: boolean, 
/**
 * Whether it is the text of a game instead.
 */
isRules: boolean, sentences: Array<Sentence>, rules: string, notes: Array<string>, 
/**
 * With one, the rules are only those read so far.
 */
refusal: Fault | null, };

export type Verdict = { winner: Player | null, strategy: string | null, html: Html, notes: Array<string>, };

export type WorksheetSettings = { template: string, count: number, seed: number, table: boolean, perPage: number | null, solutions: boolean, };
