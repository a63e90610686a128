/** Opens what an address asks for: on loading, on Back and Forward, and when one is pasted. */
import { type Address, readAddress } from "./address.js";
import type { App, Bookmark } from "./app.js";
import type { Maker } from "./board/maker.js";
import type { OrderForm } from "./board/order-form.js";
import { say } from "./dom.js";
import { playFrom } from "./play/games.js";
import { NO_DOUBTS } from "./position/doubts.js";
import { ADDRESS, type Layout, type State } from "./state.js";

const EXAMPLE =
  "?b=3&m=k60i88lk6a0g0040g01kg50520g046gg840000446i100i96i00gkggg4b00l41h545h00gg4002024308p00g8620000i71";

export class Arrival {
  readonly #historyLoaded: Promise<void>;

  constructor(
    private readonly app: App,
    private readonly maker: Maker,
    private readonly orders: OrderForm,
  ) {
    this.#historyLoaded = app.history.load();
  }

  /** Opens the browser's current entry, from storage if it can, and else from its address. */
  async atEntry(): Promise<void> {
    const { app } = this;
    const bookmark = history.state as Bookmark | null;
    const address = readAddress(new URL(location.href));
    await this.#historyLoaded;
    if (bookmark && (await app.restore(bookmark)) && app.state.layout) {
      if (app.state.layout.order) this.orders.fill(app.state.layout.order);
      return;
    }
    try {
      await this.#open(address, "replace");
    } finally {
      if (!app.state.layout) await this.#showExample();
    }
    const isEmpty = !address.board && !address.position && !address.order;
    if (bookmark?.ids.layout && isEmpty) app.fault.show(() => say("notKept"));
  }

  atPasted(url: URL): Promise<void> {
    return this.#open(readAddress(url), "push");
  }

  async #open(address: Address, how: "push" | "replace"): Promise<void> {
    const { app } = this;
    const before = app.state;
    const change = await this.#changeFor(address);
    // The user may have opened something else, or another view, while the engine loaded.
    const view = app.state.view === before.view ? change.view : app.state.view;
    if (app.state.layout !== before.layout || app.state.seen !== before.seen) app.setAside(change);
    else if (app.state.layout) app.open({ ...change, view }, how);
    else app.settle({ layout: change.layout ?? (await this.#example()), ...change, view });
  }

  async #changeFor(address: Address): Promise<State> {
    const { view = "board", board, position, mines, isCountAssumed, start, order } = address;
    if (order) this.orders.fill(order);
    if (position) {
      const seen = await this.app.engine.call("position", { content: position, name: ADDRESS });
      if (isCountAssumed) seen.doubts = { ...NO_DOUBTS, ...seen.doubts, count: true };
      return { view: "position", seen: { position: { ...seen, mines: mines ?? seen.mines } } };
    }
    let layout: Layout;
    if (board) {
      layout = await this.#layoutOf(board);
      const { cols, cells } = layout.board;
      const isSafe = start && start.col < cols && cells[start.row * cols + start.col] === 0;
      layout = { ...layout, start: isSafe ? start : null, order: order?.seed ? order : undefined };
    } else if (order && view === "play" && !order.seed) {
      return { view, play: await this.maker.newGame(order) };
    } else if (order) {
      layout = await this.maker.generate(order, { isExact: "seed" in order });
    } else {
      return { view };
    }
    return view === "play" ? { view, layout, play: playFrom(layout) } : { view, layout };
  }

  async #showExample(): Promise<void> {
    const layout = await this.#example();
    if (!this.app.state.layout) this.app.settle({ layout });
  }

  async #example(): Promise<Layout> {
    return { ...(await this.#layoutOf(EXAMPLE)), isExample: true };
  }

  async #layoutOf(content: string): Promise<Layout> {
    return { board: await this.app.engine.call("boardAt", { content, name: ADDRESS }, 0) };
  }
}
