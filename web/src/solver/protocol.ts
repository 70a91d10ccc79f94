// The messages between the page and its worker.

export type * from "./jobs";

export interface Progress {
  unit: "moves" | "numbers";
  count: number;
}

export type ToWorker = { module: Uint8Array } | { request: string; file: ArrayBuffer | undefined };
export type FromWorker = { progress: Progress } | { reply: string } | { crash: string };
