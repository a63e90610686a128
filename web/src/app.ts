/** What the views share: the state and the ways through its history, the engine, and the notices. */
import { addressOf } from "./address.js";
import { showingBusy } from "./busy.js";
import { h, say } from "./dom.js";
import { Cancelled, Engine, Fault } from "./engine/engine.js";
import { NOT_LOADED } from "./engine/protocol.js";
import { History, type Step } from "./history.js";
import { Notice, Refusal, textOfError } from "./notices.js";
import { type PartIds, type Parts, PARTS, type State, subjectOf, type ViewName } from "./state.js";
import * as store from "./store.js";

export type Direction = "undo" | "redo";

export interface View {
  element: HTMLElement;
  /** Called on entering, and after each change while it is in view. */
  show(state: State): void;
  leave?(): void;
  /** A view may have moves of its own, which Undo and Redo go through before any step. */
  moves?: { can(way: Direction): boolean; go(way: Direction): Promise<void> };
}

/** An entry of the browser's history. */
export interface Bookmark {
  view: ViewName;
  ids: PartIds;
  step?: string;
}

export class App {
  /** For calls that take a moment. Each long job has an engine of its own, to be cancelled. */
  readonly engine = new Engine();
  readonly history = new History();
  readonly notices = h("div", { className: "notices" });
  readonly fault = this.newNotice("fault");
  readonly remark = this.newNotice("remark");
  onChange: (state: State) => void = () => undefined;
  /** Hears that a game has grown in place, which is no change of the state. */
  onMove: () => void = () => undefined;
  view: View | undefined;

  #state: State = { view: "board" };
  #step: Step | undefined;
  /** A step may have to be fetched from storage, so each Undo or Redo waits for the one before. */
  #journey = Promise.resolve();
  #failed: (() => Promise<unknown>)[] = [];

  get state(): State {
    return this.#state;
  }

  newNotice(kind: ConstructorParameters<typeof Notice>[0]): Notice {
    const notice = new Notice(kind);
    this.notices.append(notice.element);
    return notice;
  }

  /** Changes the view, which Back returns from. */
  go(view: ViewName): void {
    if (view !== this.#state.view) this.#take({ ...this.#state, view }, "push");
  }

  /** Opens something new, which Back and Undo both return from. */
  open(change: Partial<State>, how: "push" | "replace" = "push"): void {
    this.#advance(change, how, false);
  }

  /** Changes what is open, which Undo returns from. */
  edit(change: Parts): void {
    this.#advance(change, "replace", true);
  }

  /** Fills in parts that the state still lacks, as a part of its step. */
  settle(change: Partial<State>): void {
    const state = { ...this.#state, ...change };
    if (this.#step && subjectOf(change)) this.setAside(change);
    this.#step = this.#step
      ? this.history.save({ ...this.#step, ids: idsOf(state) })
      : this.history.add(this.#stepTo(change));
    this.#take(state, "replace");
  }

  /** Adds something to the history without opening it. */
  setAside(change: Partial<State>): void {
    this.history.add(this.#stepTo(change));
  }

  can(way: Direction): boolean {
    return this.view?.moves?.can(way) === true || this.#neighbour(way) !== undefined;
  }

  retrace(way: Direction): void {
    this.#travel(async () => {
      if (this.view?.moves?.can(way)) return this.view.moves.go(way);
      const [from, to] = [this.#step, this.#neighbour(way)];
      if (!from || !to) return;
      this.history.prefer(way === "undo" ? from : to);
      await this.#visit(to, way === "undo" ? from.viewBefore : to.view, "replace");
    });
  }

  revisit(step: Step): void {
    this.#travel(() => this.#visit(step, step.view, "push"));
  }

  /** Opens the entry that the browser has gone to. Returns false if it is no longer stored. */
  async restore(bookmark: Bookmark): Promise<boolean> {
    const step = this.history.find(bookmark.step);
    const parts = await fetchParts(step?.ids ?? bookmark.ids);
    // The user may have gone on meanwhile.
    if (!isCurrent(bookmark)) return true;
    if (!parts?.layout) return false;
    const state = { ...parts, view: bookmark.view };
    this.#step = step ?? this.history.add({ ...this.#stepTo(state), ids: idsOf(parts) });
    this.#take(state, "replace");
    return true;
  }

  async clearHistory(): Promise<void> {
    if (this.#step) await this.history.clearBut(this.#step);
    await store.tidy(() => this.history.partsInUse(), 0);
    this.onChange(this.#state);
  }

  /** Throws where an address cannot hold what is in view. */
  async link(): Promise<string> {
    const { query, isWhole } = await addressOf(this.#state, this.engine);
    if (!isWhole) throw new Refusal("noLink");
    return `${location.origin}${location.pathname}?${query}`;
  }

  /** For what the user asks for, which puts the last error behind. */
  act(work: () => Promise<unknown>): void {
    this.fault.hide();
    this.attempt(work);
  }

  /** Shows the error, if the work ends in one. */
  attempt(work: () => Promise<unknown>): void {
    work().catch((error: unknown) => {
      if (error instanceof Cancelled) return;
      const mayPass = error instanceof Fault && error.data.code === NOT_LOADED;
      if (mayPass) this.#failed.push(work);
      const again = { label: () => say("tryAgain"), take: () => this.#tryAgain() };
      this.fault.show(() => textOfError(error), mayPass ? [again] : []);
    });
  }

  /** Brings the address up to date with the state. */
  writeAddress(): void {
    const [state, bookmark] = [this.#state, history.state as Bookmark];
    this.attempt(async () => {
      const { query } = await addressOf(state, this.engine);
      if (state === this.#state && isCurrent(bookmark))
        writeHistory("replace", bookmark, query ? `?${query}` : location.pathname);
    });
  }

  #tryAgain(): void {
    for (const work of this.#failed.splice(0)) this.act(work);
  }

  #stepTo(change: Partial<State>): Omit<Step, "id"> {
    const state = { ...this.#state, ...change };
    const [ids, subject] = [idsOf(state), subjectOf(change)];
    return { ids, subject, view: state.view, viewBefore: this.#state.view };
  }

  #advance(change: Partial<State>, how: "push" | "replace", isEdit: boolean): void {
    this.#step = this.history.add({ ...this.#stepTo(change), parent: this.#step?.id, isEdit });
    this.history.prefer(this.#step);
    this.#take({ ...this.#state, ...change }, how);
  }

  #neighbour(way: Direction): Step | undefined {
    const step = this.#step;
    return step && (way === "undo" ? this.history.find(step.parent) : this.history.childOf(step));
  }

  #travel(work: () => Promise<void>): void {
    this.act(() => (this.#journey = this.#journey.then(work, work)));
  }

  async #visit({ id, ids }: Step, view: ViewName, how: "push" | "replace"): Promise<void> {
    const from = this.#state;
    const parts = await fetchParts(this.history.find(id)?.ids ?? ids);
    if (from !== this.#state) return;
    if (!parts) throw new Refusal("notStored");
    this.#step = this.history.find(id);
    // A step that was made before the first board had loaded has none.
    this.#take({ layout: from.layout, ...parts, view }, how);
  }

  #take(state: State, how: "push" | "replace"): void {
    this.#state = state;
    writeHistory(how, { view: state.view, ids: idsOf(state), step: this.#step?.id });
    this.fault.hide();
    this.remark.hide();
    this.#failed = [];
    this.writeAddress();
    this.onChange(state);
  }
}

const idsOf = (parts: Parts): PartIds =>
  Object.fromEntries(
    PARTS.flatMap((name) => (parts[name] ? [[name, store.idOf(parts[name])]] : [])),
  );

/** Returns nothing if any of the parts is no longer stored. */
async function fetchParts(ids: PartIds): Promise<Parts | undefined> {
  const fetched = Object.entries(ids).map(async ([name, id]) => [name, await store.restore(id)]);
  const found = await showingBusy(Promise.all(fetched));
  return found.every(([, part]) => part) ? (Object.fromEntries(found) as Parts) : undefined;
}

const isCurrent = (bookmark: Bookmark): boolean =>
  JSON.stringify(history.state) === JSON.stringify(bookmark);

function writeHistory(how: "push" | "replace", bookmark: Bookmark, url?: string): void {
  try {
    history[`${how}State`](bookmark, "", url);
  } catch {
    // Safari allows only so many a minute.
  }
}
