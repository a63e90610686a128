/** Emscripten's glue, which the build puts beside this. */
export interface Core {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _sweepkit_call(request: number, requestSize: number, data: number, dataSize: number): void;
  hooks: Hooks | undefined;
}

/** What engine/imports.js calls. */
export interface Hooks {
  progress: (done: number, total: number, found: number, tried: number, seconds: number) => boolean;
  reply: (
    json: Uint8Array<ArrayBuffer>,
    data: Uint8Array<ArrayBuffer>,
    numbers: Float64Array,
  ) => void;
}

export default function createCore(options: { wasmBinary: Uint8Array }): Promise<Core>;
