/** Checks a student's output, by the problem that it fits best unless one is named. */
import {
  type Board,
  type Problem,
  PROBLEMS,
  type Source,
  type Sweepkit,
  type Verdict,
} from "../../api/index.js";
import { failWith } from "./protocol.js";

/** A file is checked as it is. A board that came in no judge's form is written in the problem's. */
export interface Exercise {
  file?: Source;
  board?: Board;
  problem?: Problem;
}

export interface Checked {
  problem: Problem;
  /** The input that the output was checked against. */
  source: Source;
  verdict: Verdict;
}

/** Ranks a verdict by how far the problem's rules got, in the input and then in the output. */
function reachOf({ verdict, code, line, col }: Verdict): number {
  const place = Math.atan((line ?? 0) + Math.atan(col ?? 0) / 2) / 2;
  if (verdict === "invalid-input") return place;
  if (verdict !== "wrong-answer") return verdict === "presentation" ? 4 : 5;
  // A 3BV in the right form is a surer sign than a cell, which any first character may be.
  if (code === "wrong-bbbv") return 3;
  return (col === null ? 1 : 2) + place;
}

export function checkBest(kit: Sweepkit, exercise: Exercise, output?: string): Checked {
  const { file, board, problem: named } = exercise;
  const isJudgeInput =
    file && PROBLEMS.some((problem) => kit.check(problem, file).verdict === "valid-input");
  const results = (named ? [named] : PROBLEMS).flatMap((problem) => {
    const source = board && !isJudgeInput ? kit.problemInput(problem, board) : file;
    return source ? [{ problem, source, verdict: kit.check(problem, source, output) }] : [];
  });
  results.sort((a, b) => reachOf(b.verdict) - reachOf(a.verdict));
  return results[0] ?? failWith("no-problem-of-size");
}
