/** The page's calls that take several of the library's, or a callback. They run in a worker. */
import type {
  Board,
  Box,
  Bytes,
  EventKind,
  Figures,
  Generated,
  GenerateOptions,
  Message,
  Position,
  Problem,
  Progress,
  Recorder,
  RecorderView,
  Solution,
  SolveOptions,
  Source,
  Summary,
  Sweepkit,
  Verdict,
} from "../../api/index.js";
import { PROBLEMS, type SweepkitError } from "../../api/index.js";
import type { ScreenshotOptions } from "../../api/screenshot.js";
import type { Unpacked } from "./archives.js";
import { failWith, type FaultData, faultOf, loaded, type Worded } from "./protocol.js";

/** Past this, the figures that take seconds are left out of a table. */
const MOST_CELLS_IN_FULL = 2 ** 20;
const QUICK_FIELDS = ["source", "format", "rows", "cols", "mines", "bbbv", "openings", "islands"];

/** In cells from the board's corner, and seconds. */
export type MouseStep = [kind: EventKind, x: number, y: number, seconds: number];
const CELL_PIXELS = 16;

/** A verdict with its words in both languages. */
export interface WordedVerdict extends Omit<Verdict, "reason" | "mistakes"> {
  reason: Worded | null;
  mistakes: Worded[];
}

export interface Advice extends Solution {
  /** Those of the steps. */
  texts: Worded[];
  bestText: Worded | null;
  notes: Worded[];
}

export interface Note {
  code: string;
  text: Worded;
}

export interface Reading {
  position: Position;
  box: Box;
  warnings: Worded[];
}

export class Tasks {
  progress: Progress = () => true;
  #recorder: Recorder | undefined;

  constructor(public kit: Sweepkit) {}

  word(message: Message): Worded {
    return [this.kit.wording(message, "en"), this.kit.wording(message, "zh")];
  }

  #noteOf(message: Message): Note {
    return { code: message.code, text: this.word(message) };
  }

  generate(options: GenerateOptions): Generated {
    return this.kit.generate(options, this.progress);
  }

  /** A record for each board or game that can be read, and the faults that cost the others. */
  measure(source: Source): { records: Figures[]; faults: FaultData[]; notes: Note[] } {
    const faults: FaultData[] = [];
    const notes: Note[] = [];
    // The page counts the files that are passed over itself.
    const onNote = (note: Message): unknown =>
      note.code === "about-file" || notes.push(this.#noteOf(note));
    const onError = (error: SweepkitError): unknown => faults.push(faultOf(error));
    const quick = this.kit.stats(source, { fields: QUICK_FIELDS, onError, onNote });
    const isLarge = quick.some(
      ({ rows, cols }) => Number(rows) * Number(cols) > MOST_CELLS_IN_FULL,
    );
    if (isLarge || quick.length === 0) return { records: quick, faults, notes };
    return { records: this.kit.stats(source, { onError: () => undefined }), faults, notes };
  }

  boardAt(source: Source, index: number): Board {
    const faults: SweepkitError[] = [];
    const [board] = this.kit.read(source, index, { onError: (fault) => faults.push(fault) }).boards;
    if (!board && faults[0]) throw faults[0];
    return board ?? failWith("no-such-game");
  }

  notesOn(source: Source, index: number): Worded[] {
    const [record] = this.kit.stats(source, { index, fields: ["note_messages"] });
    return ((record?.note_messages ?? []) as unknown as Message[]).map((note) => this.word(note));
  }

  advise(position: Position, options: SolveOptions): Advice {
    const notes: Worded[] = [];
    const solution = this.kit.solve(position, {
      ...options,
      onNote: (note) => note.code === "mines-assumed" || notes.push(this.word(note)),
    });
    const texts = (solution.steps ?? []).map((step) => this.word(step));
    return {
      ...solution,
      texts,
      notes,
      bestText: solution.reason ? this.word(solution.reason) : null,
    };
  }

  async readPicture(picture: Blob, options: ScreenshotOptions): Promise<Reading> {
    const image = await createImageBitmap(picture).catch(() => failWith("unreadable-picture"));
    const { width, height } = image;
    if (width * height > 2 ** 26) failWith("picture-too-large", { width, height });
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    if (!pen) failWith("unreadable-picture");
    pen.drawImage(image, 0, 0);
    const { loadReader, readScreenshot } = await loaded(import("../../api/screenshot.js"));
    await loaded(loadReader());
    const shot = await readScreenshot(pen.getImageData(0, 0, width, height), options);
    // The page tells of the position's doubts itself, for as long as they last.
    const warnings: Message[] = shot.warnings.filter(({ code }) => code === "unsure-size");
    if (shot.mines_from === "writing" && !shot.mines_assumed)
      warnings.push({ code: "mines-of-writing", values: { mines: shot.mines } });
    return {
      position: this.kit.position(shot),
      box: shot.box,
      warnings: warnings.map((warning) => this.word(warning)),
    };
  }

  async unpack(archive: Blob, name: string): Promise<{ files: Unpacked[]; notes: Note[] }> {
    const { unpack } = await loaded(import("./archives.js"));
    const notes: Note[] = [];
    const onNote = (note: Message): unknown => notes.push(this.#noteOf(note));
    const files = await unpack(archive, (entries) =>
      this.kit.listArchive(name, entries, { onNote }),
    );
    return { files, notes };
  }

  /** `kind` is `hints`, `3bv`, or a judge that labels the 3BV. Damaged boards were reported. */
  answer(input: Source, kind: string): string {
    const onError = (): undefined => undefined;
    if (kind === "hints")
      return new TextDecoder().decode(this.kit.convert(input, { hints: true, onError }));
    const to = kind === "kickstart" || kind === "swea" ? kind : undefined;
    return this.kit.bbbvLines(input, { to, onError });
  }

  /** Damaged games were reported. */
  sumUp(sources: Source[], whose: { player?: string; mergePlayers?: boolean }): Summary {
    return this.kit.summary(sources, { ...whose, plot: true, onError: () => undefined });
  }

  /** The problem that takes this input and this answer, or else one that takes the input. */
  problemOf(input: Source, answer: string): Problem | undefined {
    const fits = (problem: Problem, output?: string): boolean =>
      /^(accepted|valid-input)$/.test(this.kit.check(problem, input, output).verdict);
    const valid = PROBLEMS.filter((problem) => fits(problem));
    return valid.find((problem) => fits(problem, answer)) ?? valid[0];
  }

  check(problem: Problem, input: Source, output: string): WordedVerdict {
    const record = this.kit.check(problem, input, output);
    const { code, values } = record;
    return {
      ...record,
      reason: code ? this.word({ code, values }) : null,
      mistakes: record.mistakes.map((mistake) => this.word({ code: mistake })),
    };
  }

  /** Begins a game anew if a board is given, and goes on with it. */
  playOn(events: MouseStep[], board?: Board, questionMarks = false): RecorderView {
    if (board) {
      this.#recorder?.close();
      this.#recorder = this.kit.recorder(board, { cellSize: CELL_PIXELS, questionMarks });
    }
    const recorder = this.#recorder ?? failWith("recorder-closed");
    for (const [kind, x, y, seconds] of events)
      recorder.step(kind, x * CELL_PIXELS, y * CELL_PIXELS, seconds);
    return recorder.view();
  }

  /** The page knows the mines and gives hints, so no game of it is fit for a ranking. */
  saveGame(to: "evf" | "rawvf", startTime: Date, endTime: Date): Bytes {
    const recorder = this.#recorder ?? failWith("recorder-closed");
    recorder.setFacts({ program: "sweepkit", fair: false, official: false, startTime, endTime });
    return recorder.write(to);
  }
}
