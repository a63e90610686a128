/** The page's calls that take several of the library's, or a callback. They run in a worker. */
import type {
  Board,
  Box,
  Bytes,
  Coaching,
  Facts,
  Figures,
  Level,
  Bounds,
  GenerateOptions,
  Message,
  Position,
  Progress,
  Puzzle,
  RecorderView,
  Solution,
  SolveOptions,
  Source,
  Summary,
  Sweepkit,
  Verdict,
} from "../../api/index.js";
import { SweepkitError } from "../../api/index.js";
import type { ScreenshotOptions } from "../../api/screenshot.js";
import type { Unpacked } from "./archives.js";
import { checkBest, type Checked, type Exercise } from "./checking.js";
import { findBoard, type Found } from "./finding.js";
import { failWith, type FaultData, faultOf, loaded, type Worded } from "./protocol.js";
import {
  type Laid,
  type MouseStep,
  Recording,
  type Setup,
  stepsBeforeLastMove,
} from "./recording.js";

/** Past this, the figures that take seconds are left out of a table. */
const MOST_CELLS_IN_FULL = 2 ** 20;
const QUICK_FIELDS = ["source", "format", "rows", "cols", "mines", "bbbv", "openings", "islands"];

/** A verdict with its words in both languages. */
export interface WordedVerdict
  extends Omit<Verdict, "reason" | "mistakes">, Omit<Checked, "verdict"> {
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

export interface Measured {
  records: Figures[];
  /** When each game began, which the default fields leave out. */
  dates: Figures[string][];
  faults: FaultData[];
  notes: Note[];
}

export interface Reading {
  position: Position;
  box: Box;
  warnings: Worded[];
}

export interface Whose {
  player?: string;
  mergePlayers?: boolean;
}

export interface Report extends Omit<Coaching, "remarks"> {
  /** Those of the advice. */
  texts: Worded[];
  /** The luck, and what the games cannot tell. */
  remarks: Worded[];
  partNames: Record<string, Worded | undefined>;
}

export interface Drill extends Puzzle {
  /** Those of the steps. */
  texts: Worded[];
}

export class Tasks {
  progress: Progress = () => true;
  #recording: Recording | undefined;

  constructor(public kit: Sweepkit) {}

  word(message: Message): Worded {
    return [this.kit.wording(message, "en"), this.kit.wording(message, "zh")];
  }

  #noteOf(message: Message): Note {
    return { code: message.code, text: this.word(message) };
  }

  find(options: GenerateOptions): Found {
    return findBoard(this.kit, options, this.progress);
  }

  /** Gives some board of a request's size, once it is known that the request is not refused. */
  boardOfSize(options: GenerateOptions): Board {
    const { level, rows, cols, mines } = options;
    this.kit.generate({ ...options, count: 0 });
    return this.find({ level, rows, cols, mines }).board;
  }

  /** Gives the 3BV of a rarity, or nothing if no board of the request can be so rare. */
  rareBounds(options: GenerateOptions, oneIn: number, end: "low" | "high"): Bounds | undefined {
    try {
      const bbbv = this.kit.rareBbbv(options.level as Level, oneIn, end);
      this.kit.generate({ ...options, bbbv, count: 0 });
      return bbbv;
    } catch (error) {
      if (error instanceof SweepkitError && /^(not-so-rare|no-such-board)$/.test(error.code))
        return;
      throw error;
    }
  }

  /** A record for each board or game that can be read, and the faults that cost the others. */
  measure(source: Source): Measured {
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
    if (isLarge || quick.length === 0) return { records: quick, dates: [], faults, notes };
    const again = (fields?: string[]): Figures[] =>
      this.kit.stats(source, { fields, onError: () => undefined });
    const records = again();
    const dates = records.some((record) => "complete" in record) ? again(["start_time"]) : [];
    return { records, dates: dates.map((record) => record.start_time ?? null), faults, notes };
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
  sumUp(sources: Source[], whose: Whose): Summary {
    return this.kit.summary(sources, { ...whose, plot: true, onError: () => undefined });
  }

  report(sources: Source[], whose: Whose): Report {
    const coaching = this.kit.coach(sources, { ...whose, onError: () => undefined });
    const nameOf = (part: string): Message =>
      coaching.patterns.some(({ pattern }) => pattern === part)
        ? { code: "part-thinking", values: { pattern: part } }
        : { code: `part-${part.replace("_", "-")}` };
    const parts = Object.keys(coaching.time_parts);
    return {
      ...coaching,
      texts: coaching.advice.map((advice) => this.word(advice)),
      remarks: coaching.remarks.map((remark) => this.word(remark)),
      partNames: Object.fromEntries(parts.map((part) => [part, this.word(nameOf(part))])),
    };
  }

  /** A report has a row for every pattern, even that of no games. */
  patternNames(): string[] {
    return this.kit.coach([]).patterns.map(({ pattern }) => pattern);
  }

  drill(pattern: string): Drill {
    const drill = this.kit.puzzle({ pattern })[0] ?? failWith("no-such-board");
    return { ...drill, texts: drill.steps.map((step) => this.word(step)) };
  }

  check(exercise: Exercise, output: string): WordedVerdict {
    const { verdict, ...checked } = checkBest(this.kit, exercise, output);
    const { code, values, mistakes } = verdict;
    // The page names the place of a fault in the input itself.
    const reason =
      code === "about-file" ? (values?.note as unknown as Message) : code && { code, values };
    return {
      ...verdict,
      ...checked,
      reason: reason ? this.word(reason) : null,
      mistakes: mistakes.map((mistake) => this.word({ code: mistake })),
    };
  }

  /** Gives the text that a student's program must read for its output to be checked. */
  inputOf(exercise: Exercise, output: string): string {
    const { source } = checkBest(this.kit, exercise, output);
    const content = typeof source === "object" && "content" in source ? source.content : source;
    return typeof content === "string" ? content : new TextDecoder().decode(content);
  }

  /** Begins a game anew if it is given a setup, and goes on with it. */
  playOn(
    steps: MouseStep[],
    setup?: Setup,
  ): { view: RecorderView; laid?: Laid; finalBoard?: Board } {
    if (setup) {
      this.#recording?.recorder.close();
      this.#recording = new Recording(this.kit, setup, (effort) => this.progress(effort));
    }
    const recording = this.#recording ?? failWith("recorder-closed");
    recording.laid = undefined;
    for (const step of steps) recording.take(step);
    const view = recording.recorder.view();
    const hasRuledEnd = view.ruling !== "none" && /won|lost/.test(view.status);
    return {
      view,
      laid: recording.laid,
      finalBoard: hasRuledEnd ? recording.recorder.board() : undefined,
    };
  }

  beforeLastMove(setup: Setup, steps: MouseStep[]): number {
    return stepsBeforeLastMove(this.kit, setup, steps);
  }

  /** The page knows the mines and can stop the clock, so no game of it is fit for a ranking. */
  saveGame(to: "evf" | "rawvf", facts: Facts): Bytes {
    const { recorder } = this.#recording ?? failWith("recorder-closed");
    recorder.setFacts({ ...facts, program: "sweepkit", fair: false, official: false });
    return recorder.write(to);
  }
}
