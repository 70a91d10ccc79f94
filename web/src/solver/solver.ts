// The queue of jobs for the worker.

import { bytesOf } from "./bytes";
import type { Fault, FromWorker, Jobs, Program, ToWorker } from "./protocol";

export type Failure = { fault: Fault } | { crash: string } | { cancelled: true };
export type Result<Value> = { value: Value } | Failure;

interface Job {
  message: Extract<ToWorker, { request: string }>;
  finish(result: Result<unknown>): void;
}

export class Solver {
  /** Told when a job starts (`true`), how far it has come, and when no job is left (`false`). */
  onActivity: (activity: string | boolean) => void = () => {};
  private program: Program = { packed: document.getElementById("solver")?.textContent ?? "" };
  private readonly script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  private worker: Worker | undefined;
  /** The first is running. */
  private queue: Job[] = [];

  /** Once `signal` aborts, the job is dropped and the promise never settles: a stale answer cannot be shown. */
  async run<Kind extends keyof Jobs>(
    kind: Kind,
    request: Jobs[Kind][0],
    signal: AbortSignal,
    file?: Blob,
  ): Promise<Result<Jobs[Kind][1]>> {
    // In a page opened from disk, WebKit's worker cannot read a Blob.
    const bytes = file && (await bytesOf(file));
    return new Promise((resolve) => {
      if (signal.aborted) return;
      if (bytes && "fault" in bytes) return resolve(bytes);
      const text = JSON.stringify({ kind, language: document.documentElement.lang, ...request });
      const job: Job = {
        // Half a surrogate pair is not text, and the library's JSON reader would refuse the whole request.
        message: {
          request: text.replace(/(\\\\)|\\ud[89a-f][0-9a-f]{2}/g, (_, slash) => slash ?? "\ufffd"),
          file: bytes?.value,
        },
        finish: (result) => resolve(result as Result<Jobs[Kind][1]>),
      };
      signal.addEventListener("abort", () => this.drop(job));
      if (this.queue.push(job) === 1) this.startNext();
    });
  }

  cancel(): void {
    const jobs = this.queue.splice(0);
    this.stopWorker();
    this.onActivity(false);
    for (const job of jobs) job.finish({ cancelled: true });
  }

  private drop(job: Job): void {
    const wasRunning = this.queue[0] === job;
    this.queue = this.queue.filter((other) => other !== job);
    if (!wasRunning) return;
    this.stopWorker();
    this.startNext();
  }

  /** A busy worker receives no message, so ending it is the only way to stop its job. */
  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private startNext(): void {
    const [job] = this.queue;
    this.onActivity(job !== undefined);
    if (!job) return;
    this.worker ??= this.newWorker();
    const { file } = job.message;
    this.worker.postMessage(job.message, file ? [file] : []);
  }

  private newWorker(): Worker {
    const worker = new Worker(this.script);
    const receive = (message: FromWorker): void => {
      if (worker !== this.worker) return;
      if ("module" in message) {
        this.program = message;
        return;
      }
      if ("progress" in message) {
        this.onActivity(message.progress);
        return;
      }
      if ("crash" in message) this.stopWorker();
      this.queue.shift()?.finish("crash" in message ? message : JSON.parse(message.reply));
      this.startNext();
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
    worker.onerror = (event) => receive({ crash: event.message ?? "" });
    worker.postMessage(this.program satisfies ToWorker);
    return worker;
  }
}
