/** What the hint button shows: the easiest way to a safe cell, or else the best guess. */
import type { Cell } from "../../api/index.js";
import { inLanguage, type Said, say } from "../dom.js";
import type { Engine } from "../engine/engine.js";
import { type Mark, marksOf } from "../grid/marks.js";
import { minesOf, type Play } from "../state.js";

export interface Hint {
  text: Said;
  marks: Mark[];
  /** Whether it tells something that the player could not see. */
  isAid: boolean;
}

export const startHint = (start: Cell): Hint => ({
  text: () => say("startAt", start.row, start.col),
  marks: [{ kind: "startCell", ...start }],
  isAid: false,
});

/** Before the first click nothing can be deduced, so the hint comes from the mines themselves. */
export async function firstHint(play: Play, engine: Engine): Promise<Hint> {
  const { board, start, minesToLay } = play;
  if (start) return startHint(start);
  if (minesToLay !== undefined)
    return { text: () => say("startAnywhere"), marks: [], isAid: false };
  const hints = await engine.call("hints", board);
  const place = hints.includes(0) ? hints.indexOf(0) : board.cells.indexOf(0);
  if (place < 0) return { text: () => say("noSafeCell"), marks: [], isAid: false };
  const cell: [number, number] = [Math.floor(place / board.cols), place % board.cols];
  return {
    text: () => say("cellIsSafe", ...cell),
    marks: marksOf("safeCell", [cell]),
    isAid: true,
  };
}

export async function hintFor(
  { board }: Play,
  cells: string,
  engine: Engine,
  goal: string,
): Promise<Hint> {
  const { rows, cols } = board;
  const position = { rows, cols, mines: minesOf(board), cells: cells.replaceAll(".", "?") };
  if (goal === "efficiency") {
    const { best, action, bestText } = await engine.call("advise", position, { goal });
    return {
      text: () => (bestText ? inLanguage(bestText) : ""),
      marks: marksOf(action ?? "left", best ? [best] : []),
      isAid: true,
    };
  }
  const { steps = [], texts } = await engine.call("advise", position, { next: true });
  const last = steps.at(-1);
  if (last) {
    const hints = steps.flatMap((step) => step.hints);
    return {
      text: () => texts.map(inLanguage).join("\n"),
      marks: [...marksOf("safeCell", last.safe), ...marksOf("stepHint", hints)],
      isAid: true,
    };
  }
  const { best, bestText } = await engine.call("advise", position, { best: true });
  return {
    text: () => `${say("noSafeCell")} ${bestText ? inLanguage(bestText) : ""}`,
    marks: marksOf("bestCell", best ? [best] : []),
    isAid: true,
  };
}
