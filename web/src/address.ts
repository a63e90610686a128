/** The state as an address that can be shared, and back. */
import type { Board, Cell } from "../api/index.js";
import { ORDER_FIELDS } from "./board/orders.js";
import type { Engine } from "./engine/engine.js";
import { doubtsLine, rowsOf, wordsOfDoubts } from "./engine/position-text.js";
import { type Order, type State, type ViewName, VIEWS } from "./state.js";

/** As for a board's link. */
const LONGEST_SIDE = 100;

const links = new WeakMap<Board, string>();

async function linkOf(board: Board, engine: Engine): Promise<string> {
  if (Math.max(board.rows, board.cols) > LONGEST_SIDE || board.cells.length === 0) return "";
  const link =
    links.get(board) ?? new TextDecoder().decode(await engine.call("write", board, "link"));
  links.set(board, link);
  return /\?(\S*)/.exec(link)?.[1] ?? "";
}

/** `isWhole` is whether someone else who opens it sees the same. */
export async function addressOf(
  { view, layout, seen, play }: State,
  engine: Engine,
): Promise<{ query: string; isWhole: boolean }> {
  let members: string[][] = [];
  if (view === "position" && seen) {
    const { rows, cols, mines } = seen.position;
    if (Math.max(rows, cols) <= LONGEST_SIDE)
      members = [
        ["position", rowsOf(seen.position).join("_").replaceAll("?", "H")],
        ["mines", String(mines ?? "")],
        ["doubts", wordsOfDoubts(seen.position)],
      ].filter(([, value]) => value);
  } else if (view === "play" && play?.isUnseen && !play.isOver) {
    // The address of a game must not show its mines, so it asks for another of the kind.
    members = Object.entries(play.order ?? {});
  } else if (view === "board" || view === "clicks" || view === "play") {
    const shown =
      view === "play" ? play && { ...play, board: play.finalBoard ?? play.board } : layout;
    members = [...new URLSearchParams(shown ? await linkOf(shown.board, engine) : "")];
    if (members.length > 0 && shown?.start)
      members.push(["start", `${shown.start.row},${shown.start.col}`]);
    if (shown?.order?.seed) members.push(...Object.entries(shown.order));
  }
  const isWhole = members.length > 0;
  if (view !== "board") members.push(["view", view]);
  return { query: String(new URLSearchParams(members)).replaceAll("%2C", ","), isWhole };
}

export interface Address {
  view: ViewName | undefined;
  /** In a form that the library reads. */
  board?: string;
  position?: string;
  mines: number | null;
  isCountAssumed: boolean;
  start: Cell | null;
  order?: Order;
}

export function readAddress(url: URL): Address {
  // LlamaSweeper's links have theirs after the #.
  const query = new URLSearchParams(/\?.*\bb=.*/.exec(url.hash)?.[0] ?? url.search);
  const some = (...names: string[]): [string, string][] =>
    [...query].filter(([name]) => names.includes(name));
  const link = (...names: string[]): string | undefined =>
    query.has(names[0] ?? "")
      ? `?${some(...names)
          .map((pair) => pair.join("="))
          .join("&")}`
      : undefined;
  const [, row, col] = /^(\d+),(\d+)$/.exec(query.get("start") ?? "") ?? [];
  const mines = query.get("mines") ?? "";
  const rows = query.get("position")?.replaceAll("_", "\n").replaceAll("H", "?");
  return {
    view: VIEWS.find((name) => name === query.get("view")),
    board: link("b", "m") ?? query.get("board")?.replaceAll("_", "\n"),
    position: link("analysis") ?? (rows && doubtsLine(query.get("doubts")) + rows),
    mines: /^\d+$/.test(mines) ? Number(mines) : null,
    isCountAssumed: /\bcount\b/.test(query.get("doubts") ?? ""),
    start: row === undefined ? null : { row: Number(row), col: Number(col) },
    order: ["seed", "level", "rows"].some((name) => query.has(name))
      ? Object.fromEntries(some(...ORDER_FIELDS))
      : undefined,
  };
}
