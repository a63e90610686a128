/** Runs the library away from the page. engine.ts is the other side. */
import { type Effort, load, SweepkitError } from "../api/index.js";
import type { Answer, Question } from "./engine.js";

const loading = load();
const say = (answer: Answer): void => postMessage(answer);

function faultOf(error: unknown): Answer["error"] {
  if (!(error instanceof SweepkitError))
    return { reason: error instanceof Error ? error.message : String(error), formats: [] };
  const formats = error.suggestions.flatMap(({ from }) => (typeof from === "string" ? [from] : []));
  return { reason: error.reason, formats };
}

async function answer({ id, method, parameters }: Question): Promise<void> {
  let due = 0;
  const progress = (effort: Effort): void => {
    if (effort.seconds < due) return;
    due = effort.seconds + 0.1;
    say({ id, effort });
  };
  try {
    const kit = await loading;
    const all = method === "generate" ? [parameters[0], progress] : parameters;
    say({ id, value: (kit[method] as (...some: unknown[]) => unknown).apply(kit, all) });
  } catch (error) {
    say({ id, error: faultOf(error) });
  }
}

addEventListener("message", (event: MessageEvent<Question>) => void answer(event.data));
