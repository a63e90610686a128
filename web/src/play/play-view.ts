/** The Play view: a game's board, its counter, its hints, and its review at the end. */
import type { Cell, Move, RecorderView, Ruling } from "../../api/index.js";
import type { App, Direction, View } from "../app.js";
import type { Maker } from "../board/maker.js";
import type { OrderForm } from "../board/order-form.js";
import { Search } from "../board/search.js";
import { arrange, button, card, download, h, note, Phrase, row, say, words } from "../dom.js";
import { FigureList } from "../figures.js";
import type { Opener } from "../files/opener.js";
import { drawPressed, gameLooks, gameStyle } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { Story } from "../review/story.js";
import { bar, Stage } from "../stage.js";
import { type Layout, type Play, type State } from "../state.js";
import type { Word } from "../words.js";
import { BUTTON_OF, modeOf, MODES, playFrom, stepsOf } from "./games.js";
import { firstHint, type Hint, hintFor, startHint } from "./hint.js";
import { followMouse, type Held } from "./mouse.js";
import { PlayBar } from "./play-bar.js";
import { Session } from "./session.js";

const hasBegun = (view?: RecorderView): boolean => /playing|won|lost/.test(view?.status ?? "");

/** A guess that takes its chance needs no remark. */
const WORD_OF_RULING: Partial<Record<Ruling, Word>> = {
  forgiven: "wasForgiven",
  "too-hard": "wasTooHard",
};

export class PlayView implements View {
  readonly element: HTMLElement;
  readonly moves = {
    can: (way: Direction): boolean => this.#session?.can(way) === true,
    go: async (way: Direction): Promise<void> => this.#session?.go(way),
  };

  readonly #search: Search;
  readonly #grid = new Grid();
  readonly #bar: PlayBar;
  readonly #stage: Stage;
  readonly #story: Story;
  readonly #status = new Phrase();
  readonly #counter = new Phrase();
  readonly #advice = new Phrase();
  readonly #mode = new Phrase();
  readonly #figures = new FigureList(["time_s", "cl", "bbbv", "solved_bbbv", "bbbv_per_s", "ioe"]);
  readonly #flagging = button("flagMode", () => {
    this.#flagging.ariaPressed = String(this.#flagging.ariaPressed !== "true");
  });
  readonly #hintButton = button("hint", () => this.app.act(() => this.#giveHint()), "primary");
  readonly #adviceCard = card(
    h("p", { role: "status", className: "advice" }, this.#advice.node),
    note(words("playHelp"), " ", words("cellsAre")),
  );
  readonly #endingCard: HTMLElement;
  readonly #figureCard = card(this.#figures.element, note(this.#mode.node));

  #session: Session | undefined;
  #ticker = 0;
  #hint: Hint | undefined;
  #held: Held | undefined;

  constructor(
    private readonly app: App,
    private readonly maker: Maker,
    orders: OrderForm,
    opener: Opener,
  ) {
    this.#search = new Search(app);
    this.#story = new Story(app);
    this.#bar = new PlayBar(app, maker, orders);
    this.#flagging.ariaPressed = "false";
    this.#listen();
    const withFile = (use: (file: Awaited<ReturnType<Session["file"]>>) => void) => (): void =>
      app.act(async () => this.#session && use(await this.#session.file()));
    this.#endingCard = card(
      this.#story.verdict,
      row(
        button(
          "reviewIt",
          withFile((file) => opener.openOwn(file)),
        ),
        button(
          "saveReplay",
          withFile(({ name, content }) => download(name, content)),
        ),
      ),
    );
    const counter = h("p", { className: "counter" }, this.#counter.node);
    this.#stage = new Stage("play", {
      bars: [this.#bar.rows],
      title: h("h2", { role: "status" }, this.#status.node),
      grid: this.#grid,
      controls: [bar(this.#hintButton, this.#flagging, counter)],
    });
    this.element = this.#stage.element;
    addEventListener("pagehide", () => this.#session?.suspend());
    addEventListener("pageshow", () => this.element.isConnected && this.#session?.resume());
  }

  show({ layout, play }: State): void {
    if (play !== this.#session?.play) {
      this.#session?.suspend();
      this.#session = undefined;
      this.#search.engine.cancelIfSlow();
    }
    if (!play) {
      if (layout) this.app.attempt(() => this.#beginFirst(layout));
      return;
    }
    this.#session ??= this.#sessionOf(play);
    this.#session.resume();
    this.#bar.show(play);
    clearInterval(this.#ticker);
    this.#ticker = setInterval(() => this.#count(), 200);
  }

  leave(): void {
    clearInterval(this.#ticker);
    this.#session?.suspend();
  }

  /** Nobody chose the example, so a first visit gets a new game. */
  async #beginFirst(layout: Layout): Promise<void> {
    const play = layout.isExample
      ? await this.maker.newGame({ level: "expert" })
      : playFrom(layout);
    const { state } = this.app;
    if (!state.play && state.layout === layout) this.app.settle({ play });
  }

  #sessionOf(play: Play): Session {
    const session = new Session(play, this.app, this.#search, (before) => {
      if (session === this.#session) this.#update(session, before);
    });
    this.app.attempt(() => session.send());
    return session;
  }

  #listen(): void {
    const grid = this.#grid;
    const click = (move: Move): void => this.#session?.take(stepsOf(move, this.#session.clock.now));
    grid.onPick = (cell) => click({ action: this.#actionAt(cell), ...cell });
    grid.onOtherPick = (cell) => click({ action: "flag", ...cell });
    grid.onKey = (key, cell) => {
      if (key === "f") grid.onOtherPick?.(cell);
      if (key === "h") this.#hintButton.click();
      return key === "f" || key === "h";
    };
    followMouse(grid, {
      leftButtonAt: (cell) => BUTTON_OF[this.#actionAt(cell)],
      step: (kind, at) => this.#session?.take([[kind, at.x, at.y, this.#session.clock.now]]),
      hold: (held) => {
        if (held === this.#held) return;
        this.#held = held;
        grid.redraw();
      },
    });
  }

  #symbolAt({ row, col }: Cell): string {
    const cols = this.#session?.play.board.cols ?? 0;
    return (col >= 0 && col < cols ? this.#session?.view?.cells[row * cols + col] : "") ?? "";
  }

  #actionAt(cell: Cell): Move["action"] {
    if (/\d/.test(this.#symbolAt(cell))) return "chord";
    return this.#flagging.ariaPressed === "true" ? "flag" : "left";
  }

  /** Lists the covered cells that the held buttons press in. */
  #pressedCells(): Cell[] {
    const held = this.#held;
    if (!held || this.#session?.play.isOver || !this.#symbolAt(held)) return [];
    const reach = held.isChord ? [-1, 0, 1] : [0];
    return reach
      .flatMap((down) => reach.map((right) => ({ row: held.row + down, col: held.col + right })))
      .filter((cell) => /[.?]/.test(this.#symbolAt(cell)));
  }

  #update(session: Session, before: RecorderView | undefined): void {
    const { play, view } = session;
    if (!view) return;
    if (view.cells !== before?.cells)
      this.#hint = !hasBegun(view) && play.start ? startHint(play.start) : undefined;
    this.#figures.show(view.figures);
    this.#hintButton.ariaDisabled = this.#flagging.ariaDisabled = String(Boolean(play.isOver));
    const first = play.isOver ? this.#endingCard : this.#adviceCard;
    arrange(
      this.#stage.panel,
      first,
      this.#figureCard,
      play.isOver && this.#story.element,
      this.#bar.ruleCard,
    );
    this.#count();
    this.#draw(before === undefined);
    const [, x, y] = play.steps.at(-1) ?? [];
    if (!before && x && y) this.#grid.moveCursor(Math.floor(y), Math.floor(x));
    this.app.onMove();
    if (view.status === before?.status) return;
    if (view.ruling === "punished") this.#status.say("wasPunished");
    else this.#status.say(view.status === "flagging" ? "ready" : view.status);
    this.app.writeAddress();
    if (play.isOver) this.app.attempt(async () => this.#story.show(await session.file(), 0));
  }

  #count(): void {
    if (!this.#session?.view) return;
    const { view, mines, seconds } = this.#session;
    const flags = view.status === "won" ? mines : Number(view.figures.flags);
    this.#counter.say("counter", mines - flags, Math.floor(seconds));
    if (view.status === "playing") this.#figures.set("time_s", seconds);
  }

  #draw(isNew = false): void {
    if (!this.#session?.view) return;
    const { play, view } = this.#session;
    const isFresh = play.minesToLay !== undefined;
    const remark = isFresh ? "startAnywhere" : WORD_OF_RULING[view.ruling];
    this.#advice.set(this.#hint?.text ?? (() => (remark ? say(remark) : "")));
    const mode = modeOf(play);
    if (mode === MODES.aided || mode === MODES.known)
      this.#mode.say(mode === MODES.aided ? "isAided" : "isKnown");
    else this.#mode.clear();
    this.#grid.show(
      {
        ...play.board,
        looks: gameLooks(view.cells),
        style: gameStyle,
        label: play.isOver ? "viewLabel" : "playLabel",
        marks: this.#hint?.marks,
        overlay: (pen) => drawPressed(pen, this.#pressedCells()),
      },
      isNew,
    );
  }

  async #giveHint(): Promise<void> {
    const session = this.#session;
    if (!session?.view || session.play.isOver) return;
    const { play, view } = session;
    const { engine } = this.app;
    const hint = await (hasBegun(view)
      ? hintFor(play, view.cells, engine, this.#bar.goal.value)
      : firstHint(play, engine));
    if (session !== this.#session || view.cells !== session.view.cells) return;
    if (hint.isAid) session.markAided();
    this.#hint = hint;
    this.#draw();
    if (hint.marks[0]) this.#grid.reveal(hint.marks[0]);
  }
}
