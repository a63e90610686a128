/** The library's calls, made in a worker. */
import type { Effort, Sweepkit } from "../api/index.js";

export interface Question {
  id: number;
  method: keyof Sweepkit;
  parameters: unknown[];
}

export interface Answer {
  id: number;
  value?: unknown;
  error?: { reason: string; formats: string[] };
  effort?: Effort;
}

/** What a call rejects with when it is cancelled. It is never shown. */
export class Cancelled extends Error {}

/** An error of the library, in words that name no option, with the formats that would settle it. */
export class Fault extends Error {
  constructor(
    reason: string,
    readonly formats: string[],
  ) {
    super(reason);
  }
}

export class Engine {
  onEffort: (effort: Effort) => void = () => undefined;
  #worker: Worker | undefined;
  #waiting = new Map<
    number,
    { resolve: (value: unknown) => void; reject: (error: Error) => void }
  >();
  #calls = 0;

  call<M extends keyof Sweepkit>(
    method: M,
    ...parameters: Parameters<Sweepkit[M]>
  ): Promise<ReturnType<Sweepkit[M]>> {
    const question: Question = { id: ++this.#calls, method, parameters };
    (this.#worker ??= this.#start()).postMessage(question);
    return new Promise((resolve, reject) => {
      this.#waiting.set(question.id, { resolve: resolve as (value: unknown) => void, reject });
    });
  }

  /** A worker that is busy hears no message, so it is replaced. */
  cancel(reason: Error = new Cancelled()): void {
    if (this.#waiting.size === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.cancel(new Error("the engine could not be started"));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const caller = this.#waiting.get(data.id);
      if (!caller) return;
      if (data.effort) {
        this.onEffort(data.effort);
        return;
      }
      this.#waiting.delete(data.id);
      if (data.error === undefined) caller.resolve(data.value);
      else caller.reject(new Fault(data.error.reason, data.error.formats));
    };
    return worker;
  }
}

/** Never runs two at once. Of the requests that come meanwhile, only the last is met. */
export function latestOnly(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let requests = 0;
  const run = async (): Promise<void> => {
    try {
      for (let met = -1; met !== requests;) {
        met = requests;
        await work();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    ++requests;
    return (running ??= run());
  };
}
