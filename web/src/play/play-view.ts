/** The Play view. The library's recorder runs the game, from the steps that the state keeps. */
import type { Cell, EventKind, Move, RecorderView } from "../../api/index.js";
import type { App, View } from "../app.js";
import type { OrderForm } from "../board/order-form.js";
import { arrange, button, card, download, h, note, Phrase, row, words } from "../dom.js";
import { Engine } from "../engine/engine.js";
import type { MouseStep } from "../engine/tasks.js";
import { FigureList } from "../figures.js";
import type { Opener } from "../files/opener.js";
import { gameLooks, gameStyle } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import type { Mark } from "../grid/marks.js";
import { Refusal } from "../notices.js";
import { Story } from "../review/story.js";
import { isSameBoard, newId, type Play, type State } from "../state.js";
import { save } from "../store.js";
import { hintFor } from "./hint.js";
import { followMouse } from "./mouse.js";
import { BUTTON_OF, playFrom, stepsOf } from "./steps.js";

const MOST_CELLS = 2 ** 20;
const LONGEST_EVF_SIDE = 255;

export class PlayView implements View {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #engine = new Engine();
  readonly #grid = new Grid();
  readonly #status = new Phrase();
  readonly #counter = new Phrase();
  readonly #advice = new Phrase();
  readonly #story: Story;
  readonly #figures = new FigureList(["time_s", "cl", "bbbv", "solved_bbbv", "bbbv_per_s", "ioe"]);
  readonly #flagging = button("flagMode", () => {
    this.#flagging.ariaPressed = String(this.#flagging.ariaPressed !== "true");
  });
  readonly #hint = button("hint", () => this.#app.act(() => this.#giveHint()), "primary");
  readonly #endings: HTMLElement;
  readonly #side = h("aside");
  readonly #figureCard = card(this.#figures.element);

  #play: Play | undefined;
  #view: RecorderView | undefined;
  #mines = 0;
  /** How many of the steps the recorder has, or -1 if it has another game. */
  #sent = -1;
  /** The steps' clock less the page's. The game's time stands still while it is out of view. */
  #offset = 0;
  /** The game's time less the steps' clock. */
  #lead = 0;
  #ticker = 0;
  #marks: Mark[] = [];
  #pressed: DOMPoint | undefined;

  constructor(app: App, orders: OrderForm, opener: Opener) {
    this.#app = app;
    this.#story = new Story(app);
    this.#flagging.ariaPressed = "false";
    this.#figures.element.classList.add("many");
    const grid = this.#grid;
    grid.onPick = (cell) => this.#click({ action: this.#actionAt(cell), ...cell });
    grid.onOtherPick = (cell) => this.#click({ action: "flag", ...cell });
    grid.onKey = (key, cell) => {
      if (key.toLowerCase() === "f") grid.onOtherPick?.(cell);
      if (key.toLowerCase() === "h") this.#hint.click();
      return /^[fh]$/i.test(key);
    };
    followMouse(grid, {
      leftButtonAt: (cell) => BUTTON_OF[this.#actionAt(cell)],
      step: (kind, at) => this.#mouse(kind, at),
    });
    const review = async (): Promise<void> => opener.openFiles([await this.#file()]);
    this.#endings = row(
      button("reviewIt", () => app.act(review)),
      button("saveReplay", () => app.act(() => this.#save())),
    );
    const restart = (): void => this.#play && app.open({ play: playFrom(this.#play) });
    const bar = row(
      button("newGame", () => orders.another()),
      button("restart", restart),
      button("newBoard", () => orders.open()),
    );
    bar.classList.add("bar");
    const stage = card(
      row(
        h("h2", { role: "status" }, this.#status.node),

        grid.zoomButtons,
      ),
      grid.element,
      row(
        this.#hint,
        this.#flagging,
        this.#endings,
        h("p", { className: "counter" }, this.#counter.node),
      ),
      h("p", { role: "status", className: "advice" }, this.#advice.node),
      note(words("playHelp"), " ", words("cellsAre")),
    );
    this.element = h(
      "div",
      { className: "view" },
      bar,
      h("div", { className: "wide" }, stage),
      this.#side,
    );
  }

  show({ layout, play }: State): void {
    const isUnderWay = play && play.steps.length > 0 && !play.isOver;
    if (layout && !isUnderWay && !(play && isSameBoard(play.board, layout.board))) {
      this.#app.settle({ play: playFrom(layout) });
      return;
    }
    if (!play) return;
    this.#offset = (play.steps.at(-1)?.[3] ?? 0) - performance.now() / 1000;
    clearInterval(this.#ticker);
    this.#ticker = setInterval(() => this.#count(), 200);
    if (play === this.#play) return;
    this.#play = play;
    this.#view = undefined;
    this.#sent = -1;
    this.#mines = play.board.cells.reduce((sum, cell) => sum + cell, 0);
    this.#app.attempt(() => this.#send());
  }

  leave(): void {
    clearInterval(this.#ticker);
  }

  #now(): number {
    return performance.now() / 1000 + this.#offset;
  }

  #actionAt({ row, col }: Cell): Move["action"] {
    const symbol = this.#view?.cells[row * (this.#play?.board.cols ?? 0) + col] ?? "";
    if (/\d/.test(symbol)) return "chord";
    return this.#flagging.ariaPressed === "true" ? "flag" : "left";
  }

  #click(move: Move): void {
    this.#take(stepsOf(move, this.#now()));
  }

  #mouse(kind: EventKind, at: DOMPoint): void {
    const play = this.#play;
    if (!play || play.isOver) return;
    const step: MouseStep = [kind, at.x, at.y, this.#now()];
    const wasPressed = this.#pressed !== undefined;
    const isPressed = kind === "move" ? wasPressed : /^(left|middle)_press$/.test(kind);
    this.#pressed = isPressed ? at : undefined;
    if (isPressed || wasPressed) this.#draw();
    if (kind !== "move") this.#take([step]);
    else if (play.steps.length > 0) play.steps.push(step);
  }

  #take(steps: MouseStep[]): void {
    const play = this.#play;
    if (!play || play.isOver) return;
    play.steps.push(...steps);
    save(play);
    this.#app.act(() => this.#send());
  }

  async #send(): Promise<void> {
    const play = this.#play;
    if (!play) return;
    const { board, steps, questionMarks } = play;
    if (board.cells.length > MOST_CELLS) {
      this.#grid.element.hidden = true;
      throw new Refusal("tooLargeToPlay");
    }
    const fresh = this.#sent < 0 ? board : undefined;
    const unsent = steps.slice(Math.max(this.#sent, 0));
    const clock = steps.at(-1)?.[3] ?? 0;
    this.#sent = steps.length;
    const view = await this.#engine
      .call("playOn", unsent, fresh, questionMarks)
      .catch((error: unknown) => {
        this.#sent = -1;
        throw error;
      });
    if (play !== this.#play) return;
    this.#lead = Number(view.figures.time_s) - clock;
    this.#update(play, view);
  }

  #update(play: Play, view: RecorderView): void {
    const before = this.#view;
    this.#view = view;
    if (view.cells !== before?.cells) this.#clearHint();
    const hasBegun = view.status !== "ready" && view.status !== "flagging";
    const isOver = view.status === "won" || view.status === "lost";
    const { start } = play;
    if (hasBegun) play.began ??= new Date(Date.now() - 1000 * Number(view.figures.time_s));
    if (!hasBegun && start && this.#marks.length === 0) {
      this.#marks = [{ kind: "startCell", ...start }];
      this.#advice.say("startAt", start.row, start.col);
    }
    if (view.status !== before?.status)
      this.#status.say(view.status === "flagging" ? "ready" : view.status);
    this.#figures.show(view.figures);
    this.#hint.hidden = this.#flagging.hidden = isOver;
    this.#endings.hidden = !isOver;
    arrange(this.#side, isOver && this.#story.element, this.#figureCard);
    this.#count();
    this.#grid.element.hidden = false;
    this.#draw(before === undefined);
    if (!isOver || view.status === before?.status) return;
    play.isOver = true;
    save(play);
    this.#app.attempt(async () => this.#story.show(await this.#file(), 0));
  }

  #clearHint(): void {
    this.#marks = [];
    this.#advice.clear();
  }

  #count(): void {
    if (!this.#view) return;
    const { status, figures } = this.#view;
    const seconds = status === "playing" ? this.#now() + this.#lead : Number(figures.time_s);
    const flags = status === "won" ? this.#mines : Number(figures.flags);
    this.#counter.say("counter", this.#mines - flags, Math.floor(seconds));
    if (status === "playing") this.#figures.set("time_s", seconds);
  }

  #draw(isNew = false): void {
    if (!this.#play || !this.#view) return;
    const pressed = this.#pressed;
    this.#grid.show(
      {
        ...this.#play.board,
        looks: gameLooks(this.#view.cells),
        style: gameStyle,
        label: this.#play.isOver ? "viewLabel" : "playLabel",
        marks: this.#marks,
        overlay: (pen) => {
          if (!pressed) return;
          Object.assign(pen, { fillStyle: "#0003", globalCompositeOperation: "source-atop" });
          pen.fillRect(Math.floor(pressed.x), Math.floor(pressed.y), 1, 1);
          pen.globalCompositeOperation = "source-over";
        },
      },
      isNew,
    );
  }

  async #giveHint(): Promise<void> {
    const [play, view] = [this.#play, this.#view];
    if (!play || !view || (play.start && view.status !== "playing")) return;
    const { rows, cols } = play.board;
    const position = { rows, cols, mines: this.#mines, cells: view.cells.replaceAll(".", "?") };
    const { text, marks } = await hintFor(position, this.#app.engine);
    if (view.cells !== this.#view?.cells) return;
    this.#marks = marks;
    this.#advice.set(text);
    this.#draw();
    if (this.#marks[0]) this.#grid.reveal(this.#marks[0]);
  }

  #bytes(to: "evf" | "rawvf"): Promise<Uint8Array<ArrayBuffer>> {
    const began = this.#play?.began ?? new Date();
    const ended = new Date(began.getTime() + 1000 * Number(this.#view?.figures.time_s));
    return this.#engine.call("saveGame", to, began, ended);
  }

  async #file(): Promise<{ id: string; name: string; content: Uint8Array<ArrayBuffer> }> {
    const { rows = 0, cols = 0 } = this.#play?.board ?? {};
    const to = Math.max(rows, cols) > LONGEST_EVF_SIDE ? "rawvf" : "evf";
    const time = (this.#play?.began ?? new Date()).toISOString().slice(0, 19).replace(/\D/g, "-");
    return { id: newId(), name: `game-${time}.${to}`, content: await this.#bytes(to) };
  }

  async #save(): Promise<void> {
    const { name, content } = await this.#file();
    download(name, content);
  }
}
