/** What the views share: the state with its history and undo, the engine, and the notices. */
import { addressOf } from "./address.js";
import { h, say } from "./dom.js";
import { Cancelled, Engine, Fault } from "./engine/engine.js";
import { NOT_LOADED } from "./engine/protocol.js";
import { Notice, Refusal, textOfError } from "./notices.js";
import { type Parts, PARTS, type State, type ViewName } from "./state.js";
import * as store from "./store.js";

export interface View {
  element: HTMLElement;
  /** Called on entering, and after each change while it is in view. */
  show(state: State): void;
  leave?(): void;
}

/** An entry of the browser's history. */
export interface Bookmark {
  view: ViewName;
  ids: Partial<Record<keyof Parts, string>>;
}

/** The parts that a change touched, and its view. */
interface Step {
  before: State;
  after: State;
}

/** Each edit copies its board, so only so many cells' worth of the oldest steps can stay. */
const MOST_CELLS_UNDONE = 2 ** 29;

export class App {
  /** For calls that take a moment. Each long job has an engine of its own, to be cancelled. */
  readonly engine = new Engine();
  readonly notices = h("div", { className: "notices" });
  readonly fault = this.newNotice("fault");
  readonly remark = this.newNotice("remark");
  onChange: (state: State) => void = () => undefined;

  #state: State = { view: "board" };
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  /** The parts that no other entry of the history has. */
  #own = new WeakSet();
  #failed: (() => Promise<unknown>)[] = [];

  get state(): State {
    return this.#state;
  }
  get canUndo(): boolean {
    return this.#done.length > 0;
  }
  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  newNotice(kind: ConstructorParameters<typeof Notice>[0]): Notice {
    const notice = new Notice(kind);
    this.notices.append(notice.element);
    return notice;
  }

  /** Back returns from it. */
  go(view: ViewName): void {
    if (view !== this.#state.view) this.#take({ view }, "push");
  }

  /** Something new. Back and undo both return from it. */
  open(change: Partial<State>): void {
    this.#remember(change);
    this.#take(change, "push");
  }

  /** Undo returns from it. */
  edit(change: Parts): void {
    this.#remember(change);
    this.#take(change, "replace");
  }

  /** Nothing returns from it, as it only fills in what the page has come to. */
  settle(change: Partial<State>): void {
    this.#take(change, "replace");
  }

  undo(): void {
    this.#retrace(this.#done, this.#undone, "before");
  }

  redo(): void {
    this.#retrace(this.#undone, this.#done, "after");
  }

  /** For when the browser has gone to another entry of the history. */
  changeEntry(): void {
    this.#own = new WeakSet();
  }

  /** Returns false if a part is no longer stored. The rest is open all the same. */
  async restore(bookmark: Bookmark): Promise<boolean> {
    const found = await Promise.all(
      Object.entries(bookmark.ids).map(
        async ([name, id]) => [name, await store.restore(id)] as const,
      ),
    );
    // The user may have gone on meanwhile.
    if (!isCurrent(bookmark)) return true;
    this.#state = { view: bookmark.view, ...Object.fromEntries(found) };
    this.#announce();
    return found.every(([, part]) => part !== undefined);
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

  #tryAgain(): void {
    for (const work of this.#failed.splice(0)) this.act(work);
  }

  #remember(change: Partial<State>): void {
    const touched = PARTS.filter((name) => name in change);
    const { view } = this.#state;
    const before = {
      view,
      ...Object.fromEntries(touched.map((name) => [name, this.#state[name]])),
    };
    this.#done.push({ before, after: { view, ...change } });
    this.#undone.length = 0;
    let cells = this.#done.reduce(
      (sum, { after }) => sum + (after.layout?.board.cells.length ?? 0),
      0,
    );
    while (cells > MOST_CELLS_UNDONE)
      cells -= this.#done.shift()?.after.layout?.board.cells.length ?? 0;
  }

  #retrace(from: Step[], to: Step[], end: keyof Step): void {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.#take(step[end], "replace");
  }

  #take(change: Partial<State>, how: "push" | "replace"): void {
    const before = this.#state;
    const state = (this.#state = { ...before, ...change });
    if (how === "push") this.changeEntry();
    const bookmark: Bookmark = { view: state.view, ids: {} };
    for (const name of PARTS) {
      const [old, part] = [before[name], state[name]];
      if (part && !store.isStored(part)) this.#own.add(part);
      if (part) bookmark.ids[name] = store.idOf(part);
      if (old && old !== part && this.#own.delete(old)) store.forget(old);
    }
    writeHistory(() => history[`${how}State`](bookmark, ""));
    this.#announce();
    this.attempt(async () => {
      const { query } = await addressOf(state, this.engine);
      if (isCurrent(bookmark))
        writeHistory(() =>
          history.replaceState(bookmark, "", query ? `?${query}` : location.pathname),
        );
    });
  }

  #announce(): void {
    this.fault.hide();
    this.remark.hide();
    this.#failed = [];
    this.onChange(this.#state);
  }
}

const isCurrent = (bookmark: Bookmark): boolean =>
  JSON.stringify(history.state) === JSON.stringify(bookmark);

function writeHistory(write: () => void): void {
  try {
    write();
  } catch {
    // Safari allows only so many a minute.
  }
}
