/** The Review view: one game with its verdict, and the coach, the summary and the table of all. */
import type { App, View } from "../app.js";
import { arrange, button, card, h, note, row, say, words } from "../dom.js";
import type { Intake } from "../files/intake.js";
import { bookmarklet } from "../files/minesweeper-online.js";
import type { Table } from "../files/table.js";
import { follow } from "../settings.js";
import { isGame, type Parts } from "../state.js";
import { Coach } from "./coach.js";
import { Playback } from "./playback.js";
import { Story } from "./story.js";
import { Summary } from "./summary.js";

function bookmarkletNote(): HTMLElement {
  const link = h("a", { onclick: () => false }, words("bookmarklet"));
  follow(() => (link.href = bookmarklet(say("notFinished"))));
  return note(link, words("bookmarkletIs"));
}

export function reviewView(app: App, table: Table, intake: Intake): View {
  const story = new Story(app);
  const playback = new Playback(app);
  const summary = new Summary(app, table);
  story.onReview = (review) => playback.markMoments(review);
  const coach = new Coach(app, (entry, seconds) => {
    playback.beginAt(entry, seconds);
    return table.open(entry);
  });
  summary.onChoice = (files, whose) => app.attempt(() => coach.show(files, whose));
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
    bookmarkletNote(),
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
      const record = summary.show(files);
      arrange(
        element,
        game ? stage.element : !list && invitation,
        record && coach.element,
        record,
        list,
      );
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
