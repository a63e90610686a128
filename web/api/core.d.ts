/** Emscripten's glue, which the build puts beside this. */
export interface Core {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _sweepkit_call(request: number, requestSize: number, data: number, dataSize: number): void;
  /** The reader of screenshots lacks these two. */
  _sweepkit_cells_bbbv(cells: number, size: number, rows: number, cols: number): number;
  _sweepkit_cells_hints(cells: number, size: number, rows: number, cols: number): number;
  hooks: Hooks | undefined;
}

/** What engine/imports.js calls. */
export interface Hooks {
  randomSeed: () => number;
  progress: (done: number, total: number, found: number, tried: number, seconds: number) => boolean;
  /** Each is a view of the module's memory, which lasts only for the call. */
  reply: (json: Uint8Array, data: Uint8Array<ArrayBuffer>, numbers: Float64Array) => void;
}

export default function createCore(options: { wasmBinary: Uint8Array }): Promise<Core>;
