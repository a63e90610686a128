/** The Board view: a board's 3BV, its answer as text, and its export. */
import type { App, View } from "../app.js";
import { arrange, h } from "../dom.js";
import type { Table } from "../files/table.js";
import { isGame, isJudgeInput, type State } from "../state.js";
import { Answer } from "./answer.js";
import { Export } from "./export.js";
import { LayoutStage } from "./layout.js";

export function boardView(app: App, table: Table, bar: HTMLElement): View {
  const layoutStage = new LayoutStage(app, bar);
  const { stage, figureCard, grid } = layoutStage;
  const answer = new Answer(app);
  const exporting = new Export(app, grid);
  const element = h("div", { className: "view" });
  let answerLeads = false;
  return {
    element,
    show({ layout, files }: State) {
      if (!layout) return;
      // An edit leaves the panel as it was.
      if (!layout.editOf) answerLeads = isJudgeInput(layout);
      const hasBoards = files?.entries.some((entry) => !isGame(entry)) === true;
      const cards = answerLeads ? [answer.element, figureCard] : [figureCard, answer.element];
      arrange(stage.panel, ...cards, exporting.element);
      arrange(element, stage.element, hasBoards && table.show(files, layout.entry));
      if (hasBoards) stage.offer(table.wayBack);
      else table.wayBack.remove();
      layoutStage.show(layout);
      answer.show(layout);
      exporting.show();
    },
  };
}
