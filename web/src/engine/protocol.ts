/** What passes between the page and a worker. */
import { SweepkitError } from "../../api/module.js";
import type { ReadOptions, Result, Status } from "../../api/index.js";

/** The library's words, in both languages, so that a switch needs no new call. */
export type Worded = readonly [english: string, chinese: string];

export interface FaultData {
  reason: Worded;
  code: string;
  values: Result;
  /** Each would settle how the input is read. */
  suggestions: ReadOptions[];
  source?: string;
  line?: number;
  column?: number;
}

export interface Question {
  id: number;
  method: string;
  parameters: unknown[];
}

export interface Answer {
  id: number;
  value?: unknown;
  fault?: FaultData;
  effort?: Status;
}

/** The code of a fault in fetching a part of the page. Another try may well work. */
export const NOT_LOADED = "not-loaded";

export function faultWith(code: string, text = ""): FaultData {
  return { reason: [text, text], code, values: {}, suggestions: [] };
}

export function faultOf(error: unknown): FaultData {
  if (!(error instanceof SweepkitError))
    return faultWith("other", error instanceof Error ? error.message : String(error));
  const { reason, chineseReason, code, values, suggestions, source, line, column } = error;
  return { reason: [reason, chineseReason], code, values, suggestions, source, line, column };
}

export function failWith(code: string, values: Result = {}): never {
  throw Object.assign(new SweepkitError(code), { code, values });
}

export const loaded = <T>(part: Promise<T>): Promise<T> => part.catch(() => failWith(NOT_LOADED));
