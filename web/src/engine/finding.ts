/** Finds a board to order, by a quicker method where trying random boards would take long. */
import {
  type Board,
  type Cell,
  type GenerateOptions,
  type Progress,
  type Sweepkit,
  SweepkitError,
} from "../../api/index.js";
import { failWith } from "./protocol.js";

/** Random boards are exactly uniform, so they get the first try. */
const SECONDS_AT_RANDOM = 1;

export interface Found {
  board: Board;
  start: Cell | null;
  seed: string;
  /** The method that was taken, where the request left it open and needed one. */
  method?: GenerateOptions["method"];
}

export function findBoard(kit: Sweepkit, options: GenerateOptions, progress: Progress): Found {
  const find = (more: GenerateOptions): Found => {
    const { boards, seed, start } = kit.generate({ ...options, ...more }, progress);
    return { board: boards[0] ?? failWith("no-such-game"), start, seed, method: more.method };
  };
  const hasRange = options.bbbv !== undefined || options.efficiency !== undefined;
  if (options.method || !(hasRange || options.noGuess)) return find({});
  try {
    return find({ timeLimit: SECONDS_AT_RANDOM });
  } catch (error) {
    if (!(error instanceof SweepkitError) || error.code !== "time-limit") throw error;
    if (!hasRange) return find({ method: "repair" });
    return find(
      error.suggestions.some(({ method }) => method === "walk") ? { method: "walk" } : {},
    );
  }
}
