/** What can be done with the current board. Both of its views show it. */
import type { App } from "../app.js";
import { button, h } from "../dom.js";
import { playFrom } from "../play/games.js";
import { bar } from "../stage.js";
import type { ViewName } from "../state.js";
import type { OrderForm } from "./order-form.js";

export function boardBar(app: App, orders: OrderForm, current: ViewName): HTMLElement {
  const choices = (
    [
      ["board", "itsBbbv"],
      ["clicks", "clicks"],
    ] as const
  ).map(([view, word]) =>
    Object.assign(
      button(word, () => app.go(view)),
      { ariaPressed: String(view === current) },
    ),
  );
  const play = (): void => {
    const { layout } = app.state;
    if (layout) app.open({ view: "play", play: playFrom(layout) });
  };
  return bar(
    h("div", { className: "choices" }, ...choices),
    button("playIt", play),
    button("newBoard", () => orders.open()),
  );
}
