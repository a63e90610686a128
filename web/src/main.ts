/** Puts the page together. */
import { App, type View, type ViewName } from "./app.js";
import { boardView } from "./board-view.js";
import { ClicksView } from "./clicks-view.js";
import { button, h, named, symbolButton, words } from "./dom.js";
import { generateView } from "./generate-view.js";
import { Layout } from "./layout.js";
import { Opener } from "./opener.js";
import { replayView } from "./replay-view.js";
import { choose, isChinese, isDark } from "./settings.js";
import { Table } from "./table.js";

const EXAMPLE =
  "?b=3&m=k60i88lk6a0g0040g01kg50520g046gg840000446i100i96i00gkggg4b00l41h545h00gg4002024308p00g8620000i71";

const app = new App();
const layout = new Layout(app);
const table = new Table(app);
const opener = new Opener(app, table);

const picker = h("input", { type: "file", multiple: true, hidden: true });
picker.onchange = () => {
  opener.openFiles(picker.files ?? []);
  picker.value = "";
};

const views: Record<ViewName, View> = {
  board: boardView(app, layout, (text) => opener.openText(text)),
  clicks: new ClicksView(app),
  replay: replayView(app, table, () => picker.click()),
  generate: generateView(app, layout),
};
const tabs = (Object.keys(views) as ViewName[]).map(
  (name) => [name, button(name, () => app.go(name))] as const,
);
const main = h("main");
let current: View | undefined;

app.go = (name) => {
  current?.leave();
  current = views[name];
  for (const [some, tab] of tabs) tab.ariaCurrent = some === name ? "page" : null;
  main.replaceChildren(current.element);
  current.enter();
};

function takeDrops(): void {
  const showTarget = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", (event) => showTarget(event.relatedTarget !== null));
  const take = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    const text = data?.getData("text/plain");
    if (data && data.files.length > 0) opener.openFiles(data.files);
    else if (text) opener.openText(text);
  };
  addEventListener("drop", (event) => {
    showTarget(false);
    take(event, event.dataTransfer);
  });
  document.addEventListener("paste", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("textarea, input:not([type=range], [type=checkbox])");
    if (!typing) take(event, event.clipboardData);
  });
}

async function openFirstBoard(): Promise<void> {
  const open = (content: string): Promise<void> =>
    app.open({ source: { content, name: "<address>" }, index: 0 });
  // LlamaSweeper's links have the board after the #.
  const address = location.search + location.hash;
  try {
    await open(/[?&]b=/.test(address) ? address : EXAMPLE);
  } catch (error) {
    await open(EXAMPLE);
    throw error;
  }
}

document.body.append(
  h(
    "header",
    {},
    h("h1", {}, "sweepkit"),
    named(h("nav", {}, ...tabs.map(([, tab]) => tab)), "views"),
    h(
      "div",
      { className: "actions" },
      button("open", () => picker.click(), "primary"),
      button("otherLanguage", () => choose("language", isChinese() ? "en" : "zh")),
      symbolButton("◐", "theme", () => choose("theme", isDark() ? "light" : "dark")),
      picker,
    ),
  ),
  h("div", { className: "messages" }, app.message, opener.progress),
  main,
  h("footer", {}, words("private")),
  h("div", { className: "target", ariaHidden: "true" }, words("dropHere")),
);
takeDrops();
app.go("board");
app.attempt(openFirstBoard());
