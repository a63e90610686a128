/** What the module answers a call with. engine/entry.cpp is the other side. */
import type { Board, Bytes, Generated } from "./types.js";

export interface Reply {
  /** The result of a call that is no command. */
  value: unknown;
  records: unknown[];
  boards: Board[];
  content: Bytes;
}

/** A member of a record that travels as numbers. */
export type Matrix = [record: number, name: string, rows: number, cols: number];

/** Each board takes its cells from the content in turn. */
export function withCells(sizes: Omit<Board, "cells">[], content: Bytes): Board[] {
  let end = 0;
  return sizes.map(({ rows, cols, start }) => ({
    rows,
    cols,
    cells: content.slice(end, (end += rows * cols)),
    ...(start && { start }),
  }));
}

/** The rows of a matrix whose numbers begin at `first`. NaN stands for null. */
function rowsOf(numbers: Float64Array, first: number, rows: number, cols: number): unknown[] {
  const matrix = new Array<unknown>(rows);
  for (let row = 0, next = first; row < rows; row++) {
    const values = new Array<number | null>(cols);
    for (let col = 0; col < cols; col++) {
      const number = numbers[next++] ?? NaN;
      values[col] = Number.isNaN(number) ? null : number;
    }
    matrix[row] = values;
  }
  return matrix;
}

/** Each member of a record that is a matrix takes its rows from the numbers in turn. */
export function fillMatrices(records: unknown[], matrices: Matrix[], numbers: Float64Array): void {
  let first = 0;
  for (const [record, name, rows, cols] of matrices) {
    (records[record] as Record<string, unknown>)[name] = rowsOf(numbers, first, rows, cols);
    first += rows * cols;
  }
}

export function generatedOf({ records, boards }: Reply): Generated {
  const { seed, start } = records[0] as { seed: string; start: [number, number] | null };
  return { boards, seed, start: start && { col: start[1], row: start[0] } };
}
