/** Reads files one by one into entries. A fault costs only its own file, or the rest of it. */
import { type Engine, Fault } from "../engine/engine.js";
import { type FaultData, faultWith, NOT_LOADED } from "../engine/protocol.js";
import type { Note } from "../engine/tasks.js";
import { type Entry, type File, newId } from "../state.js";

/** A file whose bytes may still be on the disk. */
export type Waiting = Omit<File, "id" | "content"> & {
  id?: string;
  content: File["content"] | Blob;
};

const MOST_ARCHIVE_LEVELS = 3;

export class Reading {
  readonly entries: Entry[] = [];
  readonly faults: FaultData[] = [];
  readonly notes: Note[] = [];
  /** Files of folders and archives that are plainly something else. */
  passedOver = 0;
  done = 0;
  isStopped = false;

  constructor(
    private readonly engine: Engine,
    public total: number,
    private readonly onProgress: () => void,
  ) {}

  async add(waiting: Waiting, level = 0): Promise<void> {
    if (this.isStopped) return;
    this.onProgress();
    try {
      if (/\.zip$/i.test(waiting.name)) await this.#addArchive(waiting, level);
      else await this.#addFile(waiting);
    } catch (error) {
      if (error instanceof DOMException)
        await this.#blame(waiting.name, "cannot-read", { reason: error.message });
      else if (!(error instanceof Fault) || error.data.code === NOT_LOADED) throw error;
      else if (error.data.source) this.faults.push(error.data);
      else await this.#blame(waiting.name, error.data.code, error.data.values);
    }
    ++this.done;
  }

  async #addFile({ content, ...about }: Waiting): Promise<void> {
    const bytes = content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
    const file = { id: newId(), ...about, content: bytes };
    const { records, dates, faults, notes } = await this.engine.call("measure", file);
    this.#keep(notes);
    const count = records.length + Math.min(faults.length, 1);
    for (const [index, figures] of records.entries())
      this.entries.push({ file, index, count, figures, date: dates[index] });
    const isPicture = faults[0]?.code === "pixels-in-javascript";
    if (about.inFolder && (isPicture || count === 0)) ++this.passedOver;
    else this.faults.push(...faults);
  }

  async #addArchive({ name, content }: Waiting, level: number): Promise<void> {
    if (level >= MOST_ARCHIVE_LEVELS) {
      await this.#blame(name, "archive-too-deep", { most: MOST_ARCHIVE_LEVELS });
      return;
    }
    const { files, notes } = await this.engine.call(
      "unpack",
      new Blob([content as BlobPart]),
      name,
    );
    this.#keep(notes);
    this.total += files.length;
    for (const file of files) {
      if (file.content)
        await this.add({ name: file.name, content: file.content, inFolder: true }, level + 1);
      else await this.#blame(file.name, file.encrypted ? "encrypted-entry" : "damaged-entry", {});
    }
  }

  /** An encoding that is assumed needs saying once, and each archive's hidden files do too. */
  #keep(notes: Note[]): void {
    for (const note of notes) {
      if (note.code === "about-file" || this.notes.every(({ code }) => code !== note.code))
        this.notes.push(note);
    }
  }

  async #blame(source: string, code: string, values: FaultData["values"]): Promise<void> {
    const note = { code: "about-file", values: { source, note: { code, values } } };
    this.faults.push({ ...faultWith(code), source, reason: await this.engine.call("word", note) });
  }
}

/** What systems leave in folders for themselves. */
export const isHidden = (path: string): boolean => /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);
