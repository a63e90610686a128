/** Puts the page together. */
import { App, type View } from "./app.js";
import { Arrival } from "./arrival.js";
import { boardBar } from "./board/board-bar.js";
import { boardView } from "./board/board-view.js";
import { Maker } from "./board/maker.js";
import { OrderForm } from "./board/order-form.js";
import { busySign } from "./busy.js";
import { arrange, button, copyButton, h, named, symbolButton, words } from "./dom.js";
import { Intake, isTyping } from "./files/intake.js";
import { Opener } from "./files/opener.js";
import { Table } from "./files/table.js";
import { HistoryList } from "./history-list.js";
import { lazyView } from "./lazy.js";
import { workOffline } from "./offline.js";
import { enterPlay } from "./play/enter.js";
import { choose, isChinese, isDark } from "./settings.js";
import type { ViewName } from "./state.js";
import { tidy } from "./store.js";

const app = new App();
const opener = new Opener(app);
const intake = new Intake(app, opener);
const maker = new Maker(app);
const orders = new OrderForm(app, maker);
const arrival = new Arrival(app, maker, orders);
const historyList = new HistoryList(app);
const table = new Table(app, (entry) => opener.openEntry(entry));

const views: Record<ViewName, View> = {
  board: boardView(app, table, boardBar(app, orders, "board")),
  clicks: lazyView(app, async () => {
    const { ClicksView } = await import("./board/clicks-view.js");
    return new ClicksView(app, boardBar(app, orders, "clicks"));
  }),
  position: lazyView(app, async () => {
    const { PositionView } = await import("./position/position-view.js");
    return new PositionView(app, opener, intake);
  }),
  play: lazyView(app, async () => {
    const { PlayView } = await import("./play/play-view.js");
    return new PlayView(app, maker, orders, opener);
  }),
  review: lazyView(app, async () => {
    const { reviewView } = await import("./review/review-view.js");
    return reviewView(app, table, intake);
  }),
  practise: lazyView(app, async () => {
    const { PractiseView } = await import("./practise/practise-view.js");
    return new PractiseView(app);
  }),
};
const tabs = (["board", "position", "play", "review", "practise"] as const).map(
  (name) => [name, button(name, () => (name === "play" ? enterPlay(app) : app.go(name)))] as const,
);
const undo = symbolButton("↶", "undo", () => app.retrace("undo"));
const redo = symbolButton("↷", "redo", () => app.retrace("redo"));
const main = h("main", { tabIndex: -1 });

app.onMove = () => {
  undo.ariaDisabled = String(!app.can("undo"));
  redo.ariaDisabled = String(!app.can("redo"));
};

/** The focus is to go to the board of a view that has none yet, as it is still loading. */
let awaitsBoard = false;

app.onChange = (state) => {
  const view = views[state.view];
  const hadFocus = document.activeElement?.closest("main, .notices");
  if (view !== app.view) app.view?.leave?.();
  app.view = view;
  for (const [name, tab] of tabs)
    tab.ariaCurrent = name === (state.view === "clicks" ? "board" : state.view) ? "page" : null;
  arrange(main, view.element);
  view.show(state);
  app.onMove();
  // The control that had the focus may have gone with its view.
  const isLost = hadFocus && !main.contains(document.activeElement);
  if (!isLost && !(awaitsBoard && document.activeElement === main)) return;
  const board = main.querySelector<HTMLElement>(".stage canvas");
  awaitsBoard = !board;
  (board ?? main).focus({ preventScroll: true });
};

opener.onOpen = () => {
  if (document.activeElement?.closest(".intake")) main.focus({ preventScroll: true });
  scrollTo(0, 0);
};

intake.onAddress = (text) => {
  if (/\s/.test(text) || !text.startsWith(`${location.origin}${location.pathname}?`)) return false;
  app.act(() => arrival.atPasted(new URL(text)).then(opener.onOpen));
  return true;
};
addEventListener("popstate", () => app.attempt(() => arrival.atEntry()));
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
    intake.element,
    h(
      "div",
      { className: "actions" },
      undo,
      redo,
      symbolButton("◷", "history", () => historyList.open()),
      copyButton("copyLink", (done) => app.act(async () => done(await app.link()))),
      button("otherLanguage", () => choose("language", isChinese() ? "en" : "zh")),
      symbolButton("◐", "theme", () => choose("theme", isDark() ? "light" : "dark")),
    ),
  ),
  main,
  h("footer", {}, words("private")),
  app.notices,
  busySign,
  orders.element,
  historyList.element,
  h("div", { className: "target", ariaHidden: "true" }, words("dropHere")),
);
app.onChange(app.state);
app.attempt(async () => {
  // The site is stored only after the first answer, so as not to slow that.
  await arrival.atEntry().finally(() => void workOffline(app));
  await tidy(() => app.history.partsInUse());
});
