/** Finds out what has been brought, and opens it in the view that is for it. */
import type { Position, ReadOptions } from "../../api/index.js";
import type { ScreenshotOptions } from "../../api/screenshot.js";
import type { App } from "../app.js";
import { inLanguage, say } from "../dom.js";
import { Engine, Fault } from "../engine/engine.js";
import { NOT_LOADED } from "../engine/protocol.js";
import { type Notice, textOfFault, type Way } from "../notices.js";
import {
  type Entry,
  type File,
  isGame,
  layoutOf,
  PASTED,
  type Seen,
  type State,
} from "../state.js";
import { isPage, rowsOfPage } from "./minesweeper-online.js";
import { Reading, type Waiting } from "./reading.js";

function labelOf(options: ReadOptions): string {
  const { from, origin, rows, cols, mineSymbol, safeSymbol, coveredSymbol } = options;
  if (rows !== undefined) return say("hasRows", rows);
  if (cols !== undefined) return say("hasCols", cols);
  if (from !== undefined) return say("readAs", from);
  if (origin !== undefined) return say("countFrom", origin);
  if (safeSymbol === "space") return say("spaceIsSafe");
  const word = mineSymbol ? "isMine" : safeSymbol ? "isSafe" : "isCovered";
  return say(word, mineSymbol ?? safeSymbol ?? coveredSymbol ?? "");
}

/** The library reads no HTML, so a page of minesweeper.online becomes rows first. */
async function withPageAsRows(file: Waiting): Promise<Waiting> {
  const { name, content } = file;
  if (typeof content !== "string" && !/\.html?$/i.test(name)) return file;
  const html = await new Blob([content as BlobPart]).text();
  const rows = isPage(html) ? rowsOfPage(html) : undefined;
  return rows === undefined ? file : { ...file, content: rows };
}

export class Opener {
  /** Something new is in view. */
  onOpen: () => void = () => undefined;
  readonly #app: App;
  readonly #engine = new Engine();
  readonly #working: Notice;
  #queue = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    this.#working = app.newNotice("working");
  }

  openFiles(files: Waiting[]): void {
    if (files.length > 0)
      this.#app.act(() =>
        this.#withProgress(files.length, (reading) => this.#open(files, reading)),
      );
  }

  /** Opens a game that was played here. It is added to the table only once. */
  openOwn(file: File): void {
    this.#app.act(() =>
      this.#withProgress(1, async (reading) => {
        const listed = this.#app.state.files?.entries.find((entry) => entry.file.id === file.id);
        await (listed ? this.openEntry(listed) : this.#open([file], reading));
      }),
    );
  }

  async readPicture(content: Blob, options: ScreenshotOptions): Promise<Seen> {
    const { position, box, warnings } = await this.#engine.call("readPicture", content, options);
    return { position, picture: { content, box, warnings, crop: options.crop } };
  }

  async openEntry(entry: Entry): Promise<void> {
    this.#app.open(await this.#changeFor(entry));
  }

  /** What comes while something is being read waits for it, so that neither is lost. */
  #withProgress(files: number, work: (reading: Reading) => Promise<void>): Promise<void> {
    const read = async (): Promise<void> => {
      const progress = (): string => say("reading", reading.done + 1, reading.total);
      const reading = new Reading(this.#engine, files, () => this.#working.update(progress));
      const take = (): void => {
        reading.isStopped = true;
        this.#engine.cancel();
      };
      this.#working.show(progress, [{ label: () => say("cancel"), take }], 300);
      await work(reading).finally(() => this.#working.hide());
    };
    return (this.#queue = this.#queue.then(read, read));
  }

  async #open(given: Waiting[], reading: Reading): Promise<void> {
    const files = await Promise.all(given.map(withPageAsRows));
    const alone = files.length === 1 && !files[0]?.inFolder ? files[0] : undefined;
    // Some text is a board as well as a position, so the view decides which is tried first.
    const wantsPosition = alone && this.#app.state.view === "position";
    const refusal = wantsPosition ? await this.#openPosition(alone) : undefined;
    if (wantsPosition && !refusal) return;
    for (const file of files) await reading.add(file);
    if (reading.isStopped) return;
    const [fault] = reading.faults;
    if (alone && reading.entries.length === 0 && fault) {
      if (fault.code === "pixels-in-javascript") {
        await this.#openPicture(new Blob([alone.content as BlobPart]), {});
        return;
      }
      const mayBePosition =
        !wantsPosition &&
        fault.suggestions.every(({ from }) => !from) &&
        fault.code !== "origin-unknown";
      if (mayBePosition && !(await this.#openPosition(alone))) return;
      if (refusal && reading.faults.length === 1) reading.faults[0] = refusal.data;
    }
    await this.#show(reading, alone);
  }

  /** Returns why it is none. With no cell covered it must be possible, or it is a board with a slip. */
  async #openPosition({ content, ...about }: Waiting): Promise<Fault | undefined> {
    const bytes = content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
    let position: Position;
    try {
      position = await this.#engine.call("position", { ...about, content: bytes });
      if (!/[?F]/.test(position.cells))
        await this.#engine.call("advise", position, { timeLimit: 1 });
    } catch (error) {
      if (error instanceof Fault && error.data.code !== NOT_LOADED) return error;
      throw error;
    }
    this.#take({ view: "position", seen: { position } });
    return undefined;
  }

  async #openPicture(content: Blob, options: ScreenshotOptions): Promise<void> {
    try {
      this.#take({ view: "position", seen: await this.readPicture(content, options) });
    } catch (error) {
      if (!(error instanceof Fault) || error.data.code !== "several-boards-in-picture") throw error;
      const boards = error.data.suggestions as ScreenshotOptions[];
      const ways = boards.map(({ crop }, place) => ({
        label: () => say("boardFromLeft", place + 1),
        take: () => this.#app.act(() => this.#openPicture(content, { ...options, crop })),
      }));
      this.#app.fault.show(() => say("severalInPicture", boards.length), ways);
    }
  }

  /** Files add to the table. Pasted text takes the place of what was pasted before. */
  async #show({ entries, faults, notes, passedOver }: Reading, alone?: Waiting): Promise<void> {
    const app = this.#app;
    const [first] = entries;
    const remarks: (() => string)[] = [];
    if (first) {
      const before = app.state.files ?? { entries: [], faults: [] };
      const keepsPasted = alone?.name !== PASTED && before.entries.length > 1;
      const kept = before.entries.filter(({ file }) => keepsPasted || file.name !== PASTED);
      const keptFaults = before.faults.filter(({ source }) => source !== PASTED);
      const files = { entries: [...kept, ...entries], faults: [...keptFaults, ...faults] };
      const isArchive = entries.length > 1 && entries.some(isGame);
      this.#take({
        ...(isArchive ? { view: "review", game: undefined } : await this.#changeFor(first)),
        files,
      });
      if (kept.length > 0) remarks.push(() => say("added", entries.length, files.entries.length));
    }
    if (passedOver > 0) remarks.push(() => say("passedOver", passedOver));
    for (const { text } of notes) remarks.push(() => inLanguage(text));
    const said = (): string => remarks.map((remark) => remark()).join("\n");
    if (notes.length > 0) app.remark.show(said);
    else if (remarks.length > 0) app.remark.showBriefly(said);
    const ways: Way[] = (alone ? (faults[0]?.suggestions ?? []) : []).map((options) => ({
      label: () => labelOf(options),
      take: () => this.openFiles(alone ? [{ ...alone, ...asText(options) }] : []),
    }));
    if (faults.length > 0) app.fault.show(() => faults.map(textOfFault).join("\n"), ways);
    else if (!first) app.fault.show(() => say("noBoards"));
  }

  async #changeFor(entry: Entry): Promise<Partial<State>> {
    const layout = {
      ...layoutOf(await this.#app.engine.call("boardAt", entry.file, entry.index)),
      entry,
    };
    return isGame(entry)
      ? { view: "review", layout, game: { board: layout.board, entry } }
      : { view: "board", layout };
  }

  #take(change: Partial<State>): void {
    this.#app.open(change);
    this.onOpen();
  }
}

/** A suggested symbol that is a digit comes as a number. */
const asText = (options: ReadOptions): ReadOptions =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      name.endsWith("Symbol") ? String(value) : value,
    ]),
  );
