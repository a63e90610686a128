/** Loading a WebAssembly module, and its one call. engine/entry.cpp is the other side. */
import type { Core, Hooks } from "./core.js";
import type { Note } from "./records.js";
import { fillMatrices, type Reply, withCells } from "./reply.js";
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

export const encode = (text: string): Bytes => new TextEncoder().encode(text);
export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** JSON has neither big numbers nor infinity. */
function forJson(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return value === Infinity ? Number.MAX_VALUE : value;
}

interface Answer extends Pick<Reply, "value" | "records"> {
  boards: Omit<Board, "cells">[];
  error?: Error;
  errors: Error[];
  notes: Note[];
}

const errorOf = (members: Error): SweepkitError =>
  Object.assign(new SweepkitError(members.message), members);

export function call(
  core: Core,
  options: object,
  data: Uint8Array | Uint8ClampedArray,
  progress: Hooks["progress"] = () => true,
  { onError, onNote }: Listeners = {},
): Reply {
  const request = encode(JSON.stringify({ ...options, keepGoing: Boolean(onError) }, forJson));
  const address = core._malloc(request.length + data.length);
  if (address === 0)
    throw Object.assign(new SweepkitError("not enough memory"), { code: "out-of-memory" });
  core.HEAPU8.set(request, address);
  core.HEAPU8.set(data, address + request.length);
  let reply: Parameters<Hooks["reply"]> = [new Uint8Array(), new Uint8Array(), new Float64Array()];
  // A progress callback may make calls of its own, so the hooks of the call outside come back.
  const outside = core.hooks;
  core.hooks = { progress, reply: (...parts) => (reply = parts) };
  core._sweepkit_call(address, request.length, address + request.length, data.length);
  core.hooks = outside;
  core._free(address);
  const [json, content, numbers] = reply;
  const { value, records, boards, error, errors, notes } = JSON.parse(decode(json)) as Answer;
  if (error) throw errorOf(error);
  for (const fault of errors) onError?.(errorOf(fault));
  for (const note of notes) onNote?.(note);
  fillMatrices(records, numbers);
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
