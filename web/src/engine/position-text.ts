/** A position as the text that the library reads. */
import type { Position } from "../../api/index.js";

/** As the library's line of doubts has them. */
export function wordsOfDoubts({ doubts }: Position): string {
  if (!doubts) return "";
  return [...doubts.edges, ...doubts.cells.map(String), ...(doubts.count ? ["count"] : [])].join(
    " ",
  );
}

export const doubtsLine = (words: string | null): string => (words ? `# in doubt: ${words}\n` : "");

export const rowsOf = ({ cols, cells }: Position): string[] =>
  cells.match(new RegExp(`.{${cols}}`, "g")) ?? [];
