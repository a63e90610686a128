/** The Replay view: one game, and the table of the files that were opened together. */
import type { App, View } from "./app.js";
import { button, h, row, words } from "./dom.js";
import { Player } from "./player.js";
import type { Table } from "./table.js";

export function replayView(app: App, table: Table, pickFiles: () => void): View {
  const player = new Player(app);
  const side = h("aside", { className: "card" }, player.figures.element);
  const openExample = async (): Promise<void> => {
    const response = await fetch(
      new URL("../../examples/replays/simulated.rawvf", import.meta.url),
    );
    await app.open({
      source: { content: await response.text(), name: "simulated.rawvf" },
      index: 0,
    });
  };
  const invitation = h(
    "section",
    { className: "card invitation" },
    h("p", {}, words("noReplay")),
    row(
      button("open", pickFiles, "primary"),
      button("example", () => app.attempt(openExample())),
    ),
  );
  const element = h("div", { className: "view" });
  return {
    element,
    enter() {
      const alone = table.element.hidden ? [invitation] : [];
      element.replaceChildren(...(app.game ? [player.stage, side] : alone), table.element);
      app.attempt(player.load());
    },
    leave: () => player.pause(),
  };
}
