/** What the module answers a command with. */
import type { Board, Bytes, Generated } from "./types.js";

export interface Reply {
  records: unknown[];
  /** Their cells are the content, one board after another. */
  boards: Omit<Board, "cells">[];
  content: Bytes;
}

/** Each board takes its cells from the content in turn. */
export function withCells(sizes: Reply["boards"], content: Bytes): Board[] {
  let end = 0;
  return sizes.map(({ rows, cols, start }) => ({
    rows,
    cols,
    cells: content.slice(end, (end += rows * cols)),
    ...(start && { start }),
  }));
}

export function generatedOf({ records, boards, content }: Reply): Generated {
  const { seed, start } = records[0] as { seed: string; start: [number, number] | null };
  return {
    boards: withCells(boards, content),
    seed,
    start: start && { col: start[1], row: start[0] },
  };
}
