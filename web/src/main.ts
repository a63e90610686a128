/** Puts the page together. */
import { App, type View } from "./app.js";
import { arrive } from "./arrival.js";
import { boardBar } from "./board/board-bar.js";
import { boardView } from "./board/board-view.js";
import { ClicksView } from "./board/clicks-view.js";
import { OrderForm } from "./board/order-form.js";
import { arrange, button, copyButton, h, named, symbolButton, words } from "./dom.js";
import { Intake, isTyping } from "./files/intake.js";
import { Opener } from "./files/opener.js";
import { Table } from "./files/table.js";
import { workOffline } from "./offline.js";
import { PlayView } from "./play/play-view.js";
import { PositionView } from "./position/position-view.js";
import { reviewView } from "./review/review-view.js";
import { choose, isChinese, isDark } from "./settings.js";
import type { ViewName } from "./state.js";
import { tidy } from "./store.js";

const app = new App();
const opener = new Opener(app);
const intake = new Intake(app, opener);
const orders = new OrderForm(app);
const table = new Table(app, (entry) => opener.openEntry(entry));

const views: Record<ViewName, View> = {
  board: boardView(app, table, boardBar(app, orders, "board")),
  clicks: new ClicksView(app, boardBar(app, orders, "clicks")),
  position: new PositionView(app, opener, intake),
  play: new PlayView(app, orders, opener),
  review: reviewView(app, table, intake),
};
const tabs = (["board", "position", "play", "review"] as const).map(
  (name) => [name, button(name, () => app.go(name))] as const,
);
const undo = symbolButton("↶", "undo", () => app.undo());
const redo = symbolButton("↷", "redo", () => app.redo());
const main = h("main");
let current: View | undefined;

app.onChange = (state) => {
  const view = views[state.view];
  if (view !== current) current?.leave?.();
  current = view;
  for (const [name, tab] of tabs)
    tab.ariaCurrent = name === (state.view === "clicks" ? "board" : state.view) ? "page" : null;
  undo.ariaDisabled = String(!app.canUndo);
  redo.ariaDisabled = String(!app.canRedo);
  arrange(main, view.element);
  view.show(state);
};

// On a phone the answer would otherwise lie below the fold.
opener.onOpen = () => {
  if (document.activeElement?.closest(".intake")) (document.activeElement as HTMLElement).blur();
  if (innerWidth <= 860) main.scrollIntoView();
  else scrollTo(0, 0);
};

const goToAddress = (): void => app.attempt(() => arrive(app, orders));
intake.onAddress = (text) => {
  if (/\s/.test(text) || !text.startsWith(`${location.origin}${location.pathname}?`)) return false;
  history.pushState(null, "", text);
  goToAddress();
  return true;
};
addEventListener("popstate", goToAddress);
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo).click();
});

document.body.append(
  h(
    "header",
    {},
    h("h1", {}, "sweepkit"),
    named(h("nav", {}, ...tabs.map(([, tab]) => tab)), "views"),
    h(
      "div",
      { className: "actions" },
      undo,
      redo,
      copyButton("copyLink", (done) => app.act(async () => done(await app.link()))),
      button("otherLanguage", () => choose("language", isChinese() ? "en" : "zh")),
      symbolButton("◐", "theme", () => choose("theme", isDark() ? "light" : "dark")),
    ),
  ),
  intake.element,
  main,
  h("footer", {}, words("private")),
  app.notices,
  orders.element,
  h("div", { className: "target", ariaHidden: "true" }, words("dropHere")),
);
app.onChange(app.state);
app.attempt(async () => {
  // Only now, so as not to slow the first answer.
  await arrive(app, orders).finally(() => void workOffline(app));
  await tidy();
});
