/**
 * A page of minesweeper.online, as rows that the library reads. Each cell has its place in `data-x`
 * and `data-y`, and its state in classes such as `hd_type1`, after the skin's name.
 */

export const isPage = (text: string): boolean => text.includes("data-x=");

/**
 * Gives the board of a game that is over, or else its position, or nothing for another page. The
 * bookmarklet is made of this function's text, so it must use nothing from outside itself.
 */
function rowsIn(page: Document): string | undefined {
  const mostCells = 2 ** 16;
  // `type10` and `type11` are the mines that a loss shows, and `type12` is a wrong flag.
  const symbolOf = ({ className }: Element): string => {
    const type = Number(/_type(\d+)\b/.exec(className)?.[1]);
    if (type <= 8) return String(type);
    if (type === 10 || type === 11) return "*";
    return type !== 12 && /_flag\b/.test(className) ? "F" : "?";
  };
  const rows: string[][] = [];
  for (const cell of page.querySelectorAll<HTMLElement>(".cell[data-x][data-y]")) {
    const [x, y] = [Number(cell.dataset.x), Number(cell.dataset.y)];
    if (!(x >= 0 && y >= 0 && (x + 1) * (y + 1) <= mostCells)) return undefined;
    (rows[y] ??= [])[x] = symbolOf(cell);
  }
  // A cell that is missing becomes one that the library refuses, and names.
  const text = Array.from(rows, (row?: string[]) =>
    Array.from(row ?? [undefined], (symbol?: string) => symbol ?? "!").join(""),
  ).join("\n");
  if (text.includes("*")) return text.replace(/[\d?]/g, ".").replaceAll("F", "*");
  return (text.includes("?") ? text : text.replaceAll("F", "*")) || undefined;
}

/** The parser runs no script and fetches nothing. */
export const rowsOfPage = (html: string): string | undefined =>
  rowsIn(new DOMParser().parseFromString(html, "text/html"));

/** It runs on the site's page, and so uses nothing from outside itself either. */
function bringGame(rows: string | undefined, address: string, refusal: string): void {
  if (rows === undefined || rows.includes("?")) alert(refusal);
  else open(`${address}?board=${rows.replaceAll("\n", "_")}`, "_blank", "noopener");
}

/** Help with a game that is still on would be cheating, so the bookmarklet refuses one. */
export function bookmarklet(refusal: string): string {
  const values = JSON.stringify([location.origin + location.pathname, refusal]);
  const script = `(${String(bringGame)})((${String(rowsIn)})(document),...${values})`;
  return `javascript:${encodeURIComponent(script)}`;
}
