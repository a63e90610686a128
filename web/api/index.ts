/** sweepkit's C++ library as WebAssembly, for a page, a worker or Node.js. */
import createCore, { type Core, type Hooks } from "./core.js";
import { Commands, type Level, type PlayOptions, type Problem, READING } from "./commands.js";
import { call, type Content, decode, encode, fetchModule, withCellsInMemory } from "./module.js";
import { guessArguments, libraryOptions } from "./options.js";
import { Recorder, type RecorderOptions } from "./recorder.js";
import type { Move, PlayResult } from "./records.js";
import type { Reply } from "./reply.js";
import type {
  ArchiveEntry,
  Board,
  Bounds,
  Bytes,
  Contents,
  Figures,
  FormatInfo,
  GuessOptions,
  Listeners,
  Message,
  Moment,
  Played,
  Position,
  Progress,
  Source,
  Story,
  Input,
} from "./types.js";

export { PROBLEMS } from "./commands.js";
export { SweepkitError } from "./module.js";
export type * from "./commands.js";
export type * from "./recorder.js";
export type * from "./records.js";
export type * from "./types.js";

/** The arguments and the bytes that stand for a board, a position or a source. */
function unpack(input: Input | Source[]): [object, Content] {
  if (Array.isArray(input)) return unpackAll(input);
  if (typeof input === "string") return [{}, input];
  if (input instanceof Uint8Array) return [{}, input];
  if ("cells" in input) {
    const { rows, cols, cells, start, mines, doubts } = input as Pick<
      Board | Position,
      "rows" | "cols" | "cells"
    > &
      Pick<Board, "start"> &
      Partial<Pick<Position, "mines" | "doubts">>;
    return typeof cells === "string"
      ? [{ kind: "position", rows, cols, mines, doubts }, cells]
      : [{ kind: "board", rows, cols, start }, cells];
  }
  const given = READING.filter((name) => input[name] !== undefined);
  const reading = libraryOptions(Object.fromEntries(given.map((name) => [name, input[name]])));
  return [{ name: input.name, inFolder: input.inFolder, reading }, unpack(input.content)[1]];
}

function unpackAll(sources: Source[]): [object, Uint8Array] {
  const parts = sources
    .map(unpack)
    .map(([about, data]) => [about, typeof data === "string" ? encode(data) : data] as const);
  const data = new Uint8Array(parts.reduce((size, [, bytes]) => size + bytes.length, 0));
  let end = 0;
  for (const [, bytes] of parts) {
    data.set(bytes, end);
    end += bytes.length;
  }
  return [{ sources: parts.map(([about, bytes]) => ({ ...about, size: bytes.length })) }, data];
}

/** The start that `generate` chose is in its result, and so is nothing to warn of. */
const warnOnConsole: Listeners["onNote"] = ({ code, text }) => {
  if (code !== "chosen-start") console.warn(`sweepkit: ${text}`);
};

/** Every call runs to its end on the calling thread, so long ones belong in a worker. */
export class Sweepkit extends Commands {
  /** Hears the remarks and warnings of any call that has no `onNote` of its own. */
  onNote = warnOnConsole;
  readonly #core: Core;

  /** Use {@link load}. */
  constructor(core: object) {
    super();
    this.#core = core as Core;
  }

  /** The boards of a file or link: all of them, or only number `index`, from 0. */
  read(source: Source, index?: number, listeners: Listeners = {}): Contents {
    const { value, boards } = this.#call("read", source, { index }, undefined, listeners);
    return { ...(value as Omit<Contents, "boards">), boards };
  }

  /**
   * For a program that unpacks a zip archive: what the command line would call each file, or "" for
   * a folder or a hidden file.
   */
  listArchive(
    archive: string,
    entries: ArchiveEntry[],
    options: { nameEncoding?: string } & Listeners = {},
  ): string[] {
    const about = entries.map(({ name, ...rest }) => ({ ...rest, nameSize: name.length }));
    const [, names] = unpackAll(entries.map(({ name }) => name));
    return this.#call(
      "archive",
      names,
      { archive, entries: about, nameEncoding: options.nameEncoding },
      undefined,
      options,
    ).value as string[];
  }

  /** The fewest left clicks that clear the board. */
  bbbv(board: Board): number {
    const core = this.#core;
    const found = withCellsInMemory(core, board, (cells, size, rows, cols) =>
      core._sweepkit_cells_bbbv(cells, size, rows, cols),
    );
    if (found !== undefined && found >= 0) return found;
    return this.stats(board, { fields: ["bbbv"] })[0]?.bbbv as number;
  }

  /** The lines that `sweepkit 3bv` prints for all the boards, labelled as that judge does. */
  bbbvLines(source: Source, options: { to?: "kickstart" | "swea" } & Listeners = {}): string {
    return decode(this.run("3bv", source, options).content);
  }

  /** What a player sees, from any spelling of it. It need not be a possible one. */
  position(source: Source): Position {
    return this.#call("position", source).value as Position;
  }

  /** A board as the whole input of a judge's problem, or null if that has no board of its size. */
  problemInput(problem: Problem, board: Board): string | null {
    return this.#call("problemInput", board, { problem }).value as string | null;
  }

  /**
   * The `bbbv` that asks `generate` for a board as rare as one in `oneIn`, or rarer. It throws where
   * no 3BV of the level is so rare.
   */
  rareBbbv(level: Level, oneIn: number, end: "low" | "high"): Bounds {
    return this.#call("rare", "", { level, oneIn, end }).value as Bounds;
  }

  /** The words of a step, a note or anything else that has a code and values. */
  wording({ code, values }: Message, language: "en" | "zh"): string {
    return this.#call("wording", "", { code, values, language }).value as string;
  }

  /** Row by row, and -1 for a mine. */
  hints(board: Board): Int8Array {
    const core = this.#core;
    const found = withCellsInMemory(core, board, (cells, size, rows, cols) =>
      core._sweepkit_cells_hints(cells, size, rows, cols)
        ? new Int8Array(core.HEAPU8.buffer, cells, size).slice()
        : undefined,
    );
    return found ?? new Int8Array(this.#call("hints", board).content.buffer);
  }

  /** Records as CSV, in which no text is a formula. */
  csv(records: Figures[], fields: string[] = []): string {
    return decode(this.#call("csv", "", { records, fields }).content);
  }

  /** Plays random boards to win, and gives the win rate. */
  override play(options: PlayOptions, progress?: Progress): PlayResult;
  /** The game after these moves. */
  override play(board: Board, moves: Move[], options?: GuessOptions): Played;
  override play(
    first: Board | PlayOptions,
    second?: Move[] | Progress,
    options: GuessOptions = {},
  ): Played | PlayResult {
    if (!("cells" in first)) return super.play(first, second as Progress | undefined);
    const { value, boards } = this.#call("play", first, {
      moves: second,
      ...guessArguments(options),
    });
    return { ...(value as object), board: boards[0] } as Played;
  }

  /** The course of game number `index` of a replay file. */
  story(replay: Source, index = 0): Story {
    return this.#call("story", replay, { index }).value as Story;
  }

  /** That game at one moment, with its figures as they stood then. */
  moment(replay: Source, seconds: number, index = 0): Moment {
    const timeMs = Math.round(Math.min(seconds, 1e9) * 1000);
    return this.#call("moment", replay, { index, timeMs }).value as Moment;
  }

  /** The stored facts of that game, such as its checksum, that a conversion leaves out. */
  lostFacts(replay: Source, to: string, index = 0): string[] {
    return this.#call("lost", replay, { index, to }).value as string[];
  }

  /** Plays a game from the mouse's events, and records it. A size alone is an empty board. */
  recorder(board: Board | { rows: number; cols: number }, options: RecorderOptions = {}): Recorder {
    return new Recorder((input, request) => this.#call("record", input, request), board, options);
  }

  /** The formats that {@link write} has for a board. */
  formats(): FormatInfo[] {
    return this.#call("formats", "").value as FormatInfo[];
  }

  /** A board in one of {@link formats}; a replay as `rawvf` or `evf`; or either as `svg`. */
  write(input: Input, to: string, options: { hints?: boolean; index?: number } = {}): Bytes {
    return this.#call("write", input, { index: 0, ...options, to }).content;
  }

  /**
   * How to draw each cell so as to explain the 3BV. From the lowest bit: 2 of kind (mine, zero, rim,
   * lone number); 4 of hint, or 15 for the zero that stands for its opening's click; 3 and 3 for the
   * tints of its openings; and 4 for the sides (north, east, south, west) on which they end.
   */
  explain(board: Board): Uint16Array {
    return new Uint16Array(this.#call("explain", board).content.buffer);
  }

  protected override run(
    command: string,
    input: Input | Source[] | undefined,
    options: object,
    progress?: Progress,
  ): Reply {
    const { index, onError, onNote, ...rest } = options as { index?: number } & Listeners;
    const thrown: unknown[] = [];
    const report: Hooks["progress"] = (done, total, found, tried, seconds) => {
      try {
        return progress?.({ found, tried, seconds, done, total }) !== false;
      } catch (error) {
        thrown.push(error); // An exception must not unwind through the C++.
        return false;
      }
    };
    try {
      const request: Record<string, unknown> = { command, options: libraryOptions(rest) };
      if (index !== undefined) request.index = index;
      if (input === undefined) request.noInput = true;
      const listeners = { onError, onNote };
      const reply = this.#call("command", input ?? "", request, report, listeners);
      if (thrown.length === 0) return reply;
    } catch (error) {
      thrown.push(error);
    }
    throw thrown[0];
  }

  #call(
    name: string,
    input: Input | Source[],
    options: object = {},
    progress?: Hooks["progress"],
    { onError, onNote = this.onNote }: Listeners = {},
  ): Reply {
    const [about, data] = unpack(input);
    // Node.js takes some microseconds to spread several objects into one.
    return call(this.#core, Object.assign({}, options, about, { call: name }), data, progress, {
      onError,
      onNote,
    });
  }
}

/** Starts the module: from its bytes, or else from `core.wasm` beside this file. */
export async function load(wasmBinary?: Uint8Array): Promise<Sweepkit> {
  wasmBinary ??= await fetchModule(new URL("./core.wasm", import.meta.url));
  return new Sweepkit(await createCore({ wasmBinary }));
}
