// Runs the library away from the page, which therefore never freezes.

import { initSync, respond } from "../../generated/kamni_wasm.js";
import type { FromWorker, Progress, ToWorker } from "./protocol";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const MILLISECONDS_BETWEEN_REPORTS = 100;
/** Each read of a file has a cost of its own, so they are large. */
const BYTES_READ_AT_ONCE = 4 << 20;

const send = (message: FromWorker): void => postMessage(message);
let unread = new Blob();
let buffered = new Uint8Array();
let lastReport = 0;

const kamniHost = {
  progress(unit: Progress["unit"], count: number): void {
    if (Date.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = Date.now();
    send({ progress: { unit, count } });
  },
  read(target: Uint8Array): number {
    if (buffered.length === 0) {
      try {
        buffered = new Uint8Array(
          new FileReaderSync().readAsArrayBuffer(unread.slice(0, BYTES_READ_AT_ONCE)),
        );
      } catch (error) {
        // The library can quote only text.
        throw String(error);
      }
      unread = unread.slice(BYTES_READ_AT_ONCE);
    }
    const bytes = buffered.subarray(0, target.length);
    target.set(bytes);
    buffered = buffered.subarray(bytes.length);
    return bytes.length;
  },
};
Object.assign(globalThis, { kamniHost });

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) {
      initSync({ module: data.module });
      return;
    }
    unread = data.file ?? new Blob();
    buffered = new Uint8Array();
    send({ reply: respond(data.request) });
  } catch (error) {
    send({ crash: String(error) });
  }
});
