/** Reads a position from a picture of a game. Its WebAssembly is loaded when it is first used. */
import type { ReadOptions } from "./commands.js";
import type { Core } from "./core.js";
import { call, decode, fetchModule } from "./module.js";
import createReader from "./reader.js";
import type { Screenshot as ScreenshotRecord } from "./records.js";
import type { Box } from "./types.js";

/** As a canvas's ImageData: row by row, with 4 bytes a pixel. 3, or 1 for grey, do too. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** Help for a picture whose board is not found, or that has several. */
export type ScreenshotOptions = Pick<ReadOptions, "crop" | "rows" | "cols">;

/** A screenshot is a source too, so `solve` takes it as it is. */
export interface Screenshot extends ScreenshotRecord {
  box: Box;
  /** What can be reasoned from, as text with its mine count and its doubts. */
  content: string;
}

let reader: Promise<Core> | undefined;

async function create(wasmBinary?: Uint8Array): Promise<Core> {
  wasmBinary ??= await fetchModule(new URL("./reader.wasm", import.meta.url));
  return createReader({ wasmBinary });
}

function started(wasmBinary?: Uint8Array): Promise<Core> {
  return (reader ??= create(wasmBinary).catch((error: unknown) => {
    reader = undefined; // The next call then tries again.
    throw error;
  }));
}

/** Starts the reader ahead of its first use. */
export async function loadReader(wasmBinary?: Uint8Array): Promise<void> {
  await started(wasmBinary);
}

/**
 * Throws SweepkitError for a picture with no board, or with several, each of which then has its
 * `crop` in `suggestions`. The first call starts the reader: from its bytes, or else from
 * `reader.wasm` beside this file.
 */
export async function readScreenshot(
  { data, width, height }: Pixels,
  { crop, rows, cols }: ScreenshotOptions = {},
  wasmBinary?: Uint8Array,
): Promise<Screenshot> {
  const { value, content: text } = call(
    await started(wasmBinary),
    { width, height, crop, rows, cols },
    data,
  );
  const found = value as Omit<Screenshot, "content">;
  const header = [found.rows, found.cols, found.mines ?? ""].join(" ");
  // The header goes under the line of doubts, if there is one.
  return { ...found, content: decode(text).replace(/^(#.*\n)?/, `$1${header}\n`) };
}
