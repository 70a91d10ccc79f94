// Filled in by tools/bundle.ts.

declare const WORKER_SOURCE: string;
/** The size of the WebAssembly module, unpacked. */
declare const SOLVER_BYTES: number;
/** The text of each game in examples/, by its file's name. */
declare const EXAMPLE_GAMES: Record<string, string>;
/** The same for examples/templates/. */
declare const EXAMPLE_TEMPLATES: Record<string, string>;
/** Kamni's own licence, and those of the packages in it: gzipped, in base 64. */
declare const LICENCES: string;
/** The text of examples/statement.txt. */
declare const SAMPLE_STATEMENT: string;
