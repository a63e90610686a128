/** The ways in: a box for text, the pickers, and a drop or a paste anywhere. */
import type { App } from "../app.js";
import { showingBusy } from "../busy.js";
import { button, form, h, named, say, textBox, words } from "../dom.js";
import { Fault } from "../engine/engine.js";
import { faultWith, NOT_LOADED } from "../engine/protocol.js";
import { follow } from "../settings.js";
import { PASTED } from "../state.js";
import { isPage } from "./minesweeper-online.js";
import type { Opener } from "./opener.js";
import { isHidden, type Waiting } from "./reading.js";

async function filesIn(entry: FileSystemEntry, inFolder = false): Promise<Waiting[]> {
  if (inFolder && isHidden(entry.name)) return [];
  if (entry.isFile) {
    const content = await new Promise<File>((...ends) =>
      (entry as FileSystemFileEntry).file(...ends),
    );
    return [{ name: entry.fullPath.slice(1), content, inFolder }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Waiting[] = [];
  // Each call gives only some.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0)
      return files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    for (const inner of some) for (const file of await filesIn(inner, true)) files.push(file);
  }
}

const waitingOf = (files: Iterable<File>): Waiting[] =>
  [...files]
    .filter((file) => !isHidden(file.webkitRelativePath))
    .map((content) => ({
      name: content.webkitRelativePath || content.name,
      content,
      inFolder: content.webkitRelativePath !== "",
    }));

export class Intake {
  readonly element: HTMLElement;
  /** Takes text that is an address of this page, and returns whether it is. */
  onAddress: (text: string) => boolean = () => false;
  readonly #app: App;
  readonly #opener: Opener;
  readonly #files = h("input", { type: "file", multiple: true, hidden: true });
  readonly #folder = h("input", { type: "file", webkitdirectory: true, hidden: true });

  constructor(app: App, opener: Opener) {
    this.#app = app;
    this.#opener = opener;
    for (const picker of [this.#files, this.#folder]) {
      picker.onchange = () => {
        opener.openFiles(waitingOf(picker.files ?? []));
        picker.value = "";
      };
    }
    const box = named(Object.assign(textBox("text", 1), { required: true }), "paste");
    box.onblur = () => requestAnimationFrame(() => box.scrollTo(0, 0));
    follow(() => (box.placeholder = say("paste")));
    this.element = form(
      () => this.#openText(box.value),
      h("div", {}, box),
      h("button", { className: "primary" }, words("read")),
      button("open", () => this.pickFiles()),
      this.#files,
      this.#folder,
    );
    this.element.className = "intake";
    this.#takeDrops();
  }

  pickFiles(): void {
    this.#files.click();
  }

  pickFolder(): void {
    this.#folder.click();
  }

  openExample(url: URL, name: string): void {
    this.#app.act(async () => {
      const response = await showingBusy(fetch(url)).catch(() => undefined);
      if (!response?.ok) throw new Fault(faultWith(NOT_LOADED));
      this.#opener.openFiles([{ name, content: await response.blob() }]);
    });
  }

  #openText(content: string): void {
    if (!this.onAddress(content.trim())) this.#opener.openFiles([{ name: PASTED, content }]);
  }

  #take(data: DataTransfer): void {
    const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const text = data.getData("text/plain");
    if (entries.some((entry) => entry.isDirectory)) {
      this.#app.act(async () => {
        const files = (await Promise.all(entries.map((entry) => filesIn(entry)))).flat();
        if (files.length === 0) this.#app.fault.show(() => say("noBoards"));
        this.#opener.openFiles(files);
      });
    } else if (data.files.length > 0) {
      this.#opener.openFiles(waitingOf(data.files));
    } else if (text) {
      this.#openText(text);
    }
  }

  #takeDrops(): void {
    const showTarget = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
    addEventListener("dragover", (event) => {
      event.preventDefault();
      showTarget(true);
    });
    addEventListener("dragleave", (event) => showTarget(event.relatedTarget !== null));
    addEventListener("drop", (event) => {
      event.preventDefault();
      showTarget(false);
      if (event.dataTransfer) this.#take(event.dataTransfer);
    });
    // On Linux the middle button pastes the selection, but on a board it is a chord.
    for (const type of ["mouseup", "auxclick"] as const) {
      addEventListener(type, (event) => {
        const isOnLink = event.target instanceof HTMLAnchorElement;
        if (event.button === 1 && !isTyping(event) && !isOnLink) event.preventDefault();
      });
    }
    document.addEventListener("paste", (event) => {
      const data = event.clipboardData;
      // A spreadsheet offers a picture of its cells beside their text.
      const text = data?.getData("text/plain") ?? "";
      const html = data?.getData("text/html") ?? "";
      if (isPage(html)) {
        event.preventDefault();
        this.#openText(html);
        return;
      }
      const isText = data?.files.length === 0 || text.includes("\t");
      if (!data || (isText && isTyping(event))) return;
      event.preventDefault();
      if (!isText) this.#take(data);
      else if (text) this.#openText(text);
    });
  }
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");
