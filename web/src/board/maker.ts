/** Makes the boards and games that are ordered. A search goes on in any view. */
import type { App } from "../app.js";
import { say } from "../dom.js";
import { Fault } from "../engine/engine.js";
import { guessingOfNewGame, playFrom } from "../play/games.js";
import { type Layout, layoutOf, minesOf, type Order, type Play, type State } from "../state.js";
import { idOf } from "../store.js";
import { optionsOf } from "./orders.js";
import { Search } from "./search.js";

const movesIn = ({ play }: State): number =>
  play?.steps.filter(([kind]) => kind !== "move").length ?? 0;

/** Whether the user has changed the view, opened or edited something, or made a move. */
function hasGoneOn(before: State, movesBefore: number, now: State): boolean {
  const hasOpened = (["layout", "seen", "game"] as const).some(
    (name) => now[name] !== before[name] && (name !== "layout" || before.layout !== undefined),
  );
  const hasMoved = movesIn(now) !== (now.play === before.play ? movesBefore : 0);
  return now.view !== before.view || hasOpened || hasMoved;
}

export class Maker {
  readonly #search: Search;
  /** Only the latest order is met. */
  #orders = 0;

  constructor(private readonly app: App) {
    this.#search = new Search(app);
  }

  /** In Play an order begins a new game, unless its seed asks for one certain board. */
  submit(order: Order, timeLimit?: number): void {
    const { app } = this;
    const { state } = app;
    const moves = movesIn(state);
    const number = ++this.#orders;
    app.act(async () => {
      try {
        const change = await this.#changeFor(order, state, timeLimit);
        if (number !== this.#orders) return;
        if (hasGoneOn(state, moves, app.state)) this.#offer(change);
        else app.open(change);
      } catch (error) {
        if (!(error instanceof Fault) || error.data.code !== "time-limit") throw error;
        const searchOn = { label: () => say("searchOn"), take: () => this.submit(order, Infinity) };
        app.fault.show(() => say("noneFound"), [searchOn]);
      }
    });
  }

  /** An exact order keeps its method however long that takes, as its seed then names a board. */
  async generate(
    order: Order,
    { isExact = false, timeLimit }: { isExact?: boolean; timeLimit?: number },
  ): Promise<Layout> {
    const { engine } = this.#search;
    engine.cancel();
    const options = { ...optionsOf(isExact ? { method: "reject", ...order } : order), timeLimit };
    const { board, start, seed, method } = await this.#search.show(engine.call("find", options));
    return { ...layoutOf(board), start, order: { ...order, ...(method && { method }), seed } };
  }

  /** Gives a game whose mines are laid at its first click. */
  async newGame(order: Order): Promise<Play> {
    const some = await this.app.engine.call("boardOfSize", optionsOf(order));
    const board = { rows: some.rows, cols: some.cols, cells: new Uint8Array(some.cells.length) };
    const { layout } = this.app.state;
    const beside = layout && idOf(layout);
    return {
      board,
      order,
      beside,
      minesToLay: minesOf(some),
      isUnseen: true,
      steps: [],
      guessing: guessingOfNewGame(),
    };
  }

  async #changeFor(order: Order, { view }: State, timeLimit?: number): Promise<State> {
    if (view === "play" && !order.seed) {
      this.#search.engine.cancel();
      return { view, play: await this.newGame(order) };
    }
    const layout = await this.generate(order, { timeLimit });
    return view === "play" ? { view, layout, play: playFrom(layout) } : { view, layout };
  }

  /** A user who has gone on to something else meanwhile is only told. */
  #offer(change: State): void {
    const { app } = this;
    app.setAside(change);
    const show = { label: () => say("show"), take: () => app.open(change) };
    app.remark.show(() => say("boardReady"), [show]);
  }
}
