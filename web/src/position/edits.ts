/** What the user has changed in a position. It outlasts a new size, and a new reading. */
import type { Box, Position } from "../../api/index.js";
import type { Edit, Seen } from "../state.js";
import { withDoubts } from "./doubts.js";

const isAt = ({ row, col }: Edit, [someRow, someCol]: [number, number]): boolean =>
  row === someRow && col === someCol;

/** A smaller size may have left an edit off the board, where it waits for a larger one. */
export const editsOn = ({ rows, cols }: Position, edits: Edit[] = []): Edit[] =>
  edits.filter(({ row, col }) => row >= 0 && row < rows && col >= 0 && col < cols);

function applied(position: Position, edits: Edit[]): Position {
  let { cells } = position;
  for (const { row, col, symbol } of editsOn(position, edits)) {
    const place = row * position.cols + col;
    cells = cells.slice(0, place) + symbol + cells.slice(place + 1);
  }
  const doubtful = position.doubts?.cells.filter((cell) => !edits.some((edit) => isAt(edit, cell)));
  return withDoubts({ ...position, cells }, { cells: doubtful ?? [] });
}

export function withEdit(seen: Seen, edit: Edit): Seen {
  const others = (seen.edits ?? []).filter((some) => !isAt(some, [edit.row, edit.col]));
  return { ...seen, position: applied(seen.position, [edit]), edits: [...others, edit] };
}

export function withCount(seen: Seen, mines: number | null): Seen {
  const position = withDoubts({ ...seen.position, mines }, { count: false });
  return { ...seen, position, isCountGiven: true };
}

export function resized(seen: Seen, rows: number, cols: number): Seen {
  const old = seen.position;
  const lineOf = (row: number): string =>
    old.cells.slice(row * old.cols, row * old.cols + Math.min(old.cols, cols)).padEnd(cols, "?");
  const cells = Array.from({ length: rows }, (_, row) => lineOf(row)).join("");
  const doubtful = old.doubts?.cells.filter(([row, col]) => row < rows && col < cols) ?? [];
  const position = withDoubts({ ...old, rows, cols, cells }, { cells: doubtful });
  return { ...seen, position: applied(position, seen.edits ?? []) };
}

/** Carries the edits and the count to another reading of a picture, which may begin elsewhere. */
export function carriedOver(old: Seen, fresh: Seen): Seen {
  const none: Box = [0, 0, 1, 1];
  const [x, y, width, height] = old.picture?.box ?? none;
  const [freshX, freshY] = fresh.picture?.box ?? none;
  const down = Math.round(((y - freshY) * old.position.rows) / height);
  const right = Math.round(((x - freshX) * old.position.cols) / width);
  const edits = (old.edits ?? []).map((edit) => ({
    ...edit,
    row: edit.row + down,
    col: edit.col + right,
  }));
  const seen = { ...fresh, position: applied(fresh.position, edits), edits };
  return old.isCountGiven ? withCount(seen, old.position.mines) : seen;
}
