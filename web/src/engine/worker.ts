/** Runs the library away from the page. engine.ts is the other side. */
import { type Status, load, Sweepkit, SweepkitError } from "../../api/index.js";
import { fetchModule } from "../../api/module.js";
import { type Answer, type FaultData, faultOf, loaded, type Question } from "./protocol.js";
import createStart from "./start.js";
import { Tasks } from "./tasks.js";

type Methods = Record<string, ((...parameters: unknown[]) => unknown) | undefined>;

const say = (answer: Answer): void => postMessage(answer);

async function loadStart(): Promise<Sweepkit> {
  const wasmBinary = await fetchModule(new URL("./start.wasm", import.meta.url));
  return new Sweepkit(await createStart({ wasmBinary }));
}

let tasks: Tasks | undefined;

async function run({ id, method, parameters }: Question): Promise<unknown> {
  tasks ??= new Tasks(await loaded(loadStart()));
  let due = 0;
  tasks.progress = (effort: Status): void => {
    if (effort.seconds < due) return;
    due = effort.seconds + 0.1;
    say({ id, effort });
  };
  const call = (own: Tasks): unknown => {
    // A task that has remarks to show asks for them. The views have the rest in their figures.
    own.kit.onNote = undefined;
    return ((method in own ? own : own.kit) as unknown as Methods)[method]?.(...parameters);
  };
  try {
    return await call(tasks);
  } catch (error) {
    if (!(error instanceof SweepkitError && error.code === "not-in-module")) throw error;
    tasks.kit = await loaded(load());
    return await call(tasks);
  }
}

/** A fault that a task raises by its code alone. */
function worded(fault: FaultData): FaultData {
  return tasks && fault.reason[0] === fault.code ? { ...fault, reason: tasks.word(fault) } : fault;
}

// One at a time, so that answers come in the order of the questions.
let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Question>) => {
  queue = queue
    .then(() => run(data))
    .then((value) => say({ id: data.id, value }))
    .catch((error: unknown) => say({ id: data.id, fault: worded(faultOf(error)) }));
});
