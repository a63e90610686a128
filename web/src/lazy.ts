/** Views that are fetched when they are first shown, to keep the first load small. */
import type { App, View } from "./app.js";
import { showingBusy } from "./busy.js";
import { h } from "./dom.js";
import { Fault } from "./engine/engine.js";
import { faultWith, NOT_LOADED } from "./engine/protocol.js";

/** Until the real view has come, an empty one stands in for it. */
export function lazyView(app: App, make: () => Promise<View>): View {
  let inner: View | undefined;
  let isLoading = false;
  const empty = h("div", { className: "view" });
  const load = async (): Promise<void> => {
    if (inner ?? isLoading) return;
    isLoading = true;
    try {
      inner = await showingBusy(make());
    } catch {
      throw new Fault(faultWith(NOT_LOADED));
    } finally {
      isLoading = false;
    }
    if (app.view === view) app.onChange(app.state);
  };
  const view: View = {
    get element() {
      return inner?.element ?? empty;
    },
    get moves() {
      return inner?.moves;
    },
    show: (state) => (inner ? inner.show(state) : app.attempt(load)),
    leave: () => inner?.leave?.(),
  };
  return view;
}
