// The messages between the page and its worker.

export type * from "./jobs";

/** The first worker unpacks the page's solver, and hands it back for the workers after it. */
export type Program = { packed: string } | { module: Uint8Array };
export type ToWorker = Program | { request: string; file: ArrayBuffer | undefined };
export type FromWorker =
  { module: Uint8Array } | { progress: string } | { reply: string } | { crash: string };
