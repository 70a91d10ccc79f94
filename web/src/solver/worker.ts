// Runs the library away from the page, which therefore never freezes.

import { decompress } from "brotli/decompress";
import { initSync, respond } from "../../generated/kamni_wasm.js";
import type { FromWorker, ToWorker } from "./protocol";

const MILLISECONDS_BETWEEN_REPORTS = 100;

const send = (message: FromWorker): void => postMessage(message);
let unread = new Uint8Array();
let lastReport = 0;
let jobStart = 0;

const kamniHost = {
  elapsed: (): number => performance.now() - jobStart,
  progress(line: string): void {
    if (Date.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = Date.now();
    send({ progress: line });
  },
  read(target: Uint8Array): number {
    const bytes = unread.subarray(0, target.length);
    target.set(bytes);
    unread = unread.subarray(bytes.length);
    return bytes.length;
  },
};
Object.assign(globalThis, { kamniHost });

function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return decompress(bytes, SOLVER_BYTES);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("packed" in data) {
      const module = unpack(data.packed);
      send({ module });
      initSync({ module });
      return;
    }
    if ("module" in data) {
      initSync({ module: data.module });
      return;
    }
    unread = new Uint8Array(data.file ?? new ArrayBuffer(0));
    jobStart = performance.now();
    send({ reply: respond(data.request) });
  } catch (error) {
    send({ crash: String(error) });
  }
});
