/** How a game begins, and the mode that it is recorded with. */
import type { GuessRule, Move } from "../../api/index.js";
import { randomSeed } from "../../api/options.js";
import type { MouseStep } from "../engine/recording.js";
import { type Layout, minesOf, type Order, type Play } from "../state.js";

export const BUTTON_OF = { left: "left", flag: "right", chord: "middle" } as const;

/** EVF's numbers for the modes that the page's games can have. */
export const MODES = { standard: 0, known: 1, aided: 2, opening: 4, noGuess: 5 } as const;

/** A new game has the rule that the bar shows, however it is begun. */
export const chosen: { guessRule: GuessRule } = { guessRule: "chance" };

export function guessingOfNewGame(): Play["guessing"] {
  const { guessRule } = chosen;
  return guessRule === "chance" ? undefined : { guessRule, seed: randomSeed() };
}

/** Gives a click that no mouse made as the mouse's steps, which the recorder takes. */
export function stepsOf({ action, row, col }: Move, seconds: number): MouseStep[] {
  return [
    [`${BUTTON_OF[action]}_press`, col + 0.5, row + 0.5, seconds],
    [`${BUTTON_OF[action]}_release`, col + 0.5, row + 0.5, seconds],
  ];
}

/** Begins a game of a given board, in which these clicks have been made. */
export function playFrom(
  { board, start, order }: Pick<Layout, "board" | "start" | "order">,
  clicks: (Move & { time_s?: number })[] = [],
): Play {
  const steps = clicks.flatMap((click) => stepsOf(click, click.time_s ?? 0));
  return { board, start, order, steps };
}

/** Gives the request for another game like this one, whatever its board came from. */
export function orderLike({ board, order }: Pick<Layout, "board" | "order">): Order {
  if (order) return Object.fromEntries(Object.entries(order).filter(([name]) => name !== "seed"));
  return { rows: String(board.rows), cols: String(board.cols), mines: String(minesOf(board)) };
}

export const isUnderWay = (play: Play): boolean => play.steps.length > 0 && !play.isOver;

export function modeOf({ isAided, isUnseen, order = {} }: Play): number {
  if (isAided) return MODES.aided;
  if (!isUnseen) return MODES.known;
  if ("no-guess" in order) return MODES.noGuess;
  return order["start-rule"] === "opening" ? MODES.opening : MODES.standard;
}
