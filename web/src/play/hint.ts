/** What the hint button shows: the easiest way to a safe cell, or else the best guess. */
import type { Position } from "../../api/index.js";
import { inLanguage, type Said, say } from "../dom.js";
import type { Engine } from "../engine/engine.js";
import { type Mark, marksOf } from "../grid/marks.js";

export async function hintFor(
  position: Position,
  engine: Engine,
): Promise<{ text: Said; marks: Mark[] }> {
  const { steps = [], texts } = await engine.call("advise", position, { next: true });
  const last = steps.at(-1);
  if (last) {
    const hints = steps.flatMap((step) => step.hints);
    return {
      text: () => texts.map(inLanguage).join("\n"),
      marks: [...marksOf("safeCell", last.safe), ...marksOf("stepHint", hints)],
    };
  }
  const { best, bestText } = await engine.call("advise", position, { best: true });
  return {
    text: () => `${say("noSafeCell")} ${bestText ? inLanguage(bestText) : ""}`,
    marks: marksOf("bestCell", best ? [best] : []),
  };
}
