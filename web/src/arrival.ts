/** Opens what the history or the address asks for: on loading, and on Back and Forward. */
import { readAddress } from "./address.js";
import type { App, Bookmark } from "./app.js";
import type { OrderForm } from "./board/order-form.js";
import { say } from "./dom.js";
import { NO_DOUBTS } from "./position/doubts.js";
import type { Layout, State } from "./state.js";

const EXAMPLE =
  "?b=3&m=k60i88lk6a0g0040g01kg50520g046gg840000446i100i96i00gkggg4b00l41h545h00gg4002024308p00g8620000i71";

export async function arrive(app: App, orders: OrderForm): Promise<void> {
  app.changeEntry();
  const bookmark = history.state as Bookmark | null;
  const url = new URL(location.href);
  const layoutOf = async (content: string): Promise<Layout> => ({
    board: await app.engine.call("boardAt", { content, name: say("address") }, 0),
  });
  if (bookmark && (await app.restore(bookmark)) && app.state.layout) {
    if (app.state.layout.order) orders.fill(app.state.layout.order);
    return;
  }
  const { view, board, position, mines, isCountAssumed, start, order } = readAddress(url);
  const arrived = app.state;
  // The user may open something else while the engine loads.
  const settle = (change: State): void => {
    const { layout, view: now } = app.state;
    if (layout === arrived.layout)
      app.settle(now === arrived.view ? change : { ...change, view: now });
  };
  try {
    if (order) orders.fill(order);
    if (position) {
      const seen = await app.engine.call("position", { content: position, name: say("address") });
      if (isCountAssumed) seen.doubts = { ...NO_DOUBTS, ...seen.doubts, count: true };
      const layout = arrived.layout ?? (await layoutOf(EXAMPLE));
      settle({
        view: "position",
        layout,
        seen: { position: { ...seen, mines: mines ?? seen.mines } },
      });
    } else if (board) {
      const layout = await layoutOf(board);
      const isOn = start && start.row < layout.board.rows && start.col < layout.board.cols;
      settle({
        view: view ?? "board",
        layout: { ...layout, start: isOn ? start : null, order },
        play: undefined,
      });
    } else if (order) {
      await orders.generate(order, (layout) =>
        settle({ view: view ?? "board", layout, play: undefined }),
      );
    } else {
      settle({ view: view ?? arrived.view, layout: arrived.layout ?? (await layoutOf(EXAMPLE)) });
      if (bookmark?.ids.layout) app.fault.show(() => say("notKept"));
    }
  } catch (error) {
    if (!app.state.layout) app.settle({ layout: await layoutOf(EXAMPLE) });
    throw error;
  }
}
