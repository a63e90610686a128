/** What the module answers a call with. engine/entry.cpp is the other side. */
import type { Board, Bytes, Generated } from "./types.js";

export interface Reply {
  /** The result of a call that is no command. */
  value: unknown;
  records: unknown[];
  boards: Board[];
  content: Bytes;
}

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

/** Each member of a record that is a matrix takes its rows from the numbers in turn. */
export function fillMatrices(records: unknown[], numbers: Float64Array): void {
  let next = 0;
  const takeRow = (cols: number): (number | null)[] => {
    const row: (number | null)[] = [];
    for (const end = next + cols; next < end; next++) {
      const number = numbers[next] ?? NaN;
      row.push(Number.isNaN(number) ? null : number);
    }
    return row;
  };
  for (const record of records as Record<string, unknown>[]) {
    for (const name in record) {
      const size = (record[name] as { $matrix?: [number, number] } | null)?.$matrix;
      if (size) record[name] = Array.from({ length: size[0] }, () => takeRow(size[1]));
    }
  }
}

export function generatedOf({ records, boards }: Reply): Generated {
  const { seed, start } = records[0] as { seed: string; start: [number, number] | null };
  return { boards, seed, start: start && { col: start[1], row: start[0] } };
}
