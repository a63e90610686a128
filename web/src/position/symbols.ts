/** A position's cells, by the symbols that a game is drawn with. */
import type { Position } from "../../api/index.js";
import { UNOPENED_ZERO } from "../grid/cells.js";

/** Gives the symbols to draw, in which a zero shows if it touches a covered cell. */
export function symbolsOf({ cols, cells }: Pick<Position, "cols" | "cells">): string {
  const touchesCovered = (place: number): boolean =>
    [-cols, 0, cols].some((down) =>
      [-1, 0, 1].some(
        (right) =>
          cells[place + down + right] === "?" && Math.floor(((place % cols) + right) / cols) === 0,
      ),
    );
  return cells
    .replace(/0/g, (zero, place: number) => (touchesCovered(place) ? UNOPENED_ZERO : zero))
    .replaceAll("?", ".");
}
