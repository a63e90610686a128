/** The Review view: one game with its verdict, and the summary and the table of all that are open. */
import type { App, View } from "../app.js";
import { arrange, button, card, h, row, words } from "../dom.js";
import type { Intake } from "../files/intake.js";
import type { Table } from "../files/table.js";
import { isGame, type Parts } from "../state.js";
import { Playback } from "./playback.js";
import { Story } from "./story.js";
import { Summary } from "./summary.js";

export function reviewView(app: App, table: Table, intake: Intake): View {
  const story = new Story(app);
  const playback = new Playback(app);
  const summary = new Summary(app, table);
  story.onReview = (review) => playback.markMoments(review);
  const example = new URL("../../../examples/lost.rawvf", import.meta.url);
  const invitation = h(
    "section",
    { className: "card invitation" },
    h("p", {}, words("noReplay")),
    row(
      button("open", () => intake.pickFiles(), "primary"),
      button("openFolder", () => intake.pickFolder()),
      button("example", () => intake.openExample(example, "lost.rawvf")),
    ),
  );
  const { stage, figures } = playback;
  stage.panel.append(
    card(story.verdict, playback.warnings, figures.element, figures.compact()),
    story.element,
  );
  const element = h("div", { className: "view" });
  let shown: Parts["game"];
  return {
    element,
    show({ game, files }) {
      const list = files?.entries.some(isGame) === true && table.show(files, game?.entry);
      arrange(element, game ? stage.element : !list && invitation, summary.show(files), list);
      if (game && list) stage.offer(table.wayBack);
      else table.wayBack.remove();
      if (!game || game === shown) return;
      shown = game;
      app.attempt(() => playback.load(game));
      app.attempt(() => story.show(game.entry.file, game.entry.index));
    },
    leave: () => playback.pause(),
  };
}
