/** Clicks that no mouse made, as the mouse's steps that the recorder takes. */
import type { Move } from "../../api/index.js";
import type { MouseStep } from "../engine/tasks.js";
import type { Layout, Play } from "../state.js";

export const BUTTON_OF = { left: "left", flag: "right", chord: "middle" } as const;

export function stepsOf({ action, row, col }: Move, seconds: number): MouseStep[] {
  return [
    [`${BUTTON_OF[action]}_press`, col + 0.5, row + 0.5, seconds],
    [`${BUTTON_OF[action]}_release`, col + 0.5, row + 0.5, seconds],
  ];
}

/** A game of the board in which these clicks have been made. */
export function playFrom(
  { board, start }: Layout,
  clicks: (Move & { time_s?: number })[] = [],
): Play {
  return { board, start, steps: clicks.flatMap((click) => stepsOf(click, click.time_s ?? 0)) };
}
