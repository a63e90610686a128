/** The Board view: a board's 3BV, its answer as text, and its export. */
import type { App, View } from "../app.js";
import { arrange, h, named } from "../dom.js";
import type { Table } from "../files/table.js";
import { isGame, type State } from "../state.js";
import { Answer, isJudgeInput } from "./answer.js";
import { Export } from "./export.js";
import { LayoutStage } from "./layout.js";

export function boardView(app: App, table: Table, bar: HTMLElement): View {
  const stage = new LayoutStage(app);
  const answer = new Answer(app);
  const exporting = new Export(app, stage.grid);
  exporting.element.classList.add("trailing");
  const [wide, side] = [h("div", { className: "wide" }), h("aside")];
  const element = h("div", { className: "view" }, named(h("progress"), "loading"));
  return {
    element,
    show({ layout, files }: State) {
      if (!layout) return;
      const leads = isJudgeInput(layout);
      const hasBoards = files?.entries.some((entry) => !isGame(entry)) === true;
      answer.element.classList.toggle("leading", leads);
      answer.element.classList.toggle("trailing", !leads);
      const list = hasBoards && table.show(files, layout.entry);
      arrange(wide, stage.element, list, !leads && answer.element, exporting.element);
      arrange(side, leads && answer.element, stage.side);
      arrange(element, bar, wide, side);
      if (layout.entry && hasBoards) stage.element.prepend(table.wayBack);
      else table.wayBack.remove();
      stage.show(layout);
      answer.show(layout);
      exporting.show();
    },
  };
}
