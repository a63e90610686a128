/** Loading a WebAssembly module, and its one call. engine/entry.cpp is the other side. */
import type { Core, Hooks } from "./core.js";
import { randomSeed } from "./options.js";
import type { Note } from "./records.js";
import { fillMatrices, type Matrix, type Reply, withCells } from "./reply.js";
import type { Board, Bytes, Listeners, Result } from "./types.js";

/** Bad input, or a request that cannot be met. The message begins with the place, if it has one. */
export class SweepkitError extends Error {
  override name = "SweepkitError";
  /** What is wrong, such as `row-length`. It keeps its meaning in every release. */
  code = "other";
  /** What the message is made of, by name. */
  values: Result = {};
  /** The message without its advice on options, for an interface that has its own controls. */
  reason = this.message;
  /** That in Simplified Chinese. */
  chineseReason = this.message;
  /** The options that the advice names, such as `{ from: "matrix" }`. */
  suggestions: Result[] = [];
  source?: string;
  /** In text, from 1, as is the column. */
  line?: number;
  column?: number;
  /** In binary data, from 0. */
  offset?: number;
  /** From 1, where only this board of the source is lost. */
  board?: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
export const encode = (text: string): Bytes => encoder.encode(text);
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

/** JSON has neither big numbers nor infinity. */
function forJson(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return value === Infinity ? Number.MAX_VALUE : value;
}

interface Answer {
  value?: unknown;
  records?: unknown[];
  matrices?: Matrix[];
  boards?: Omit<Board, "cells">[];
  error?: Error;
  errors?: Error[];
  notes?: Note[];
}

const errorOf = (members: Error): SweepkitError =>
  Object.assign(new SweepkitError(members.message), members);

function allocate(core: Core, size: number): number {
  const address = core._malloc(size);
  if (address !== 0) return address;
  throw Object.assign(new SweepkitError("not enough memory"), { code: "out-of-memory" });
}

/** Runs work on a copy of a board's cells. Anything but a board gives undefined. */
export function withCellsInMemory<T>(
  core: Core,
  board: Partial<Board> | null | undefined,
  work: (address: number, size: number, rows: number, cols: number) => T,
): T | undefined {
  const { rows, cols, cells } = board ?? {};
  if (!ArrayBuffer.isView(cells) || typeof rows !== "number" || typeof cols !== "number") return;
  const address = allocate(core, cells.length + 1);
  core.HEAPU8.set(cells, address);
  try {
    return work(address, cells.length, rows, cols);
  } finally {
    core._free(address);
  }
}

/** Text goes as UTF-8. */
export type Content = string | Uint8Array | Uint8ClampedArray;

export function call(
  core: Core,
  request: object,
  data: Content,
  progress: Hooks["progress"] = () => true,
  { onError, onNote }: Listeners = {},
): Reply {
  const json = JSON.stringify(onError ? { ...request, keepGoing: true } : request, forJson);
  const room = (part: Content): number => part.length * (typeof part === "string" ? 3 : 1);
  const address = allocate(core, room(json) + room(data));
  const put = (part: Content, at: number): number => {
    if (typeof part === "string")
      return encoder.encodeInto(part, core.HEAPU8.subarray(at, at + room(part))).written;
    core.HEAPU8.set(part, at);
    return part.length;
  };
  const size = put(json, address);
  const dataSize = put(data, address + size);
  let answer!: Answer;
  let content!: Bytes;
  const reply: Hooks["reply"] = (text, bytes, numbers) => {
    answer = JSON.parse(decode(text)) as Answer;
    content = bytes.slice();
    fillMatrices(answer.records ?? [], answer.matrices ?? [], numbers);
  };
  // A progress callback may make calls of its own, so the hooks of the call outside come back.
  const outside = core.hooks;
  core.hooks = { progress, randomSeed, reply };
  core._sweepkit_call(address, size, address + size, dataSize);
  core.hooks = outside;
  core._free(address);
  const { value, records = [], boards = [], error, errors = [], notes = [] } = answer;
  if (error) throw errorOf(error);
  for (const fault of errors) onError?.(errorOf(fault));
  for (const note of notes) onNote?.(note);
  return { value, records, boards: withCells(boards, content), content };
}

export async function fetchModule(url: URL): Promise<Uint8Array> {
  if (url.protocol === "file:") {
    const files = "node:fs/promises"; // Kept from bundlers, for which it does not exist.
    const { readFile } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
      readFile: (path: URL) => Promise<Uint8Array>;
    };
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new SweepkitError(`cannot load ${url.href}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
