/** The library's calls, made in a worker. */
import type { Status, Sweepkit } from "../../api/index.js";
import { showingBusy } from "../busy.js";
import { type Answer, type FaultData, faultWith, NOT_LOADED, type Question } from "./protocol.js";
import type { Tasks } from "./tasks.js";

type Calls = Omit<Sweepkit, keyof Tasks | "onNote"> & Omit<Tasks, "kit" | "progress">;

/** What a call rejects with when it is cancelled. It is never shown. */
export class Cancelled extends Error {}

export class Fault extends Error {
  constructor(readonly data: FaultData) {
    super(data.reason[0]);
  }
}

/** Starting a worker takes less than this. */
const SLOW_MS = 300;

export class Engine {
  onEffort: (effort: Status) => void = () => undefined;
  #worker: Worker | undefined;
  readonly #waiting = new Map<
    number,
    { resolve: (value: unknown) => void; reject: (error: Error) => void; since: number }
  >();
  #calls = 0;

  call<M extends keyof Calls>(
    method: M,
    ...parameters: Parameters<Calls[M]>
  ): Promise<Awaited<ReturnType<Calls[M]>>> {
    const question: Question = { id: ++this.#calls, method, parameters };
    (this.#worker ??= this.#start()).postMessage(question);
    return showingBusy(
      new Promise((resolve, reject) => {
        const since = performance.now();
        this.#waiting.set(question.id, { resolve: resolve as () => void, reject, since });
      }),
    );
  }

  /** A worker that is busy hears no message, so it is replaced. */
  cancel(): void {
    if (this.#waiting.size > 0) this.#end(new Cancelled());
  }

  /** For work that a newer request makes pointless. */
  cancelIfSlow(): void {
    const [oldest] = this.#waiting.values();
    if (oldest && performance.now() - oldest.since > SLOW_MS) this.cancel();
  }

  #end(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.#end(new Fault(faultWith(NOT_LOADED)));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const caller = this.#waiting.get(data.id);
      if (!caller) return;
      if (data.effort) {
        this.onEffort(data.effort);
      } else if (data.fault?.code === NOT_LOADED) {
        // A worker remembers an import that failed, so the next try needs a new one.
        this.#end(new Fault(data.fault));
      } else {
        this.#waiting.delete(data.id);
        if (data.fault) caller.reject(new Fault(data.fault));
        else caller.resolve(data.value);
      }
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
