/** Plays a replay back. */
import type { Story } from "../api/index.js";
import type { App } from "./app.js";
import { gameLook, gameLooks, gameStyle, type Pen } from "./cells.js";
import { Chart } from "./chart.js";
import { card, checkbox, h, named, Phrase, row } from "./dom.js";
import { latestOnly } from "./engine.js";
import { FigureList } from "./figures.js";
import { Grid } from "./grid.js";
import { legend } from "./legend.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const TRAIL_SECONDS = 0.6;

export class Player {
  readonly stage: HTMLElement;
  readonly figures = new FigureList([
    "player",
    "won",
    "time_s",
    "solved_bbbv",
    "bbbv",
    "bbbv_per_s",
    "est_time_s",
    "ioe",
    "cl",
    "ce",
    "left",
    "right",
    "chord",
    "correctness",
    "throughput",
    "rqp",
    "qg",
    "stnb",
    "path",
    "zini",
  ]);

  readonly #app: App;
  readonly #grid = new Grid();
  readonly #chart = new Chart((seconds) => this.#seek(seconds));
  readonly #title = h("h2", { className: "name" });
  readonly #note = h("p", { className: "note" });
  readonly #playWords = new Phrase().say("play");
  readonly #speed = named(
    h(
      "select",
      {},
      ...SPEEDS.map((speed) =>
        h("option", { value: String(speed), selected: speed === 1 }, `${speed}×`),
      ),
    ),
    "speed",
  );
  readonly #slider = named(
    h("input", {
      type: "range",
      min: "0",
      step: "any",
      oninput: () => this.#seek(this.#slider.valueAsNumber),
    }),
    "time",
  );
  readonly #risks = h("input", { onchange: () => this.#seek(this.#seconds) });
  readonly #legend = legend(gameStyle, {
    safe: gameLook(".", 0),
    sureMine: gameLook(".", 1),
    risk: gameLook(".", 0.25),
  });
  readonly #draw = latestOnly(() => this.#showMoment());
  #game: App["game"];
  #path: Story["path"] = [];
  #seconds = 0;
  #length = 0;
  #frame = 0;

  constructor(app: App) {
    this.#app = app;
    this.#grid.onPick = () => this.#toggle();
    this.figures.element.classList.add("many");
    const play = h(
      "button",
      { className: "primary play", onclick: () => this.#toggle() },
      this.#playWords.node,
    );
    this.stage = card(
      row(this.#title, this.#grid.zoomButtons),
      this.#grid.element,
      row(play, this.#speed, this.#slider, checkbox("probabilities", this.#risks)),
      this.#legend,
      this.#note,
      this.#chart.element,
    );
  }

  /** A game opens at its end, where its figures are the final ones. */
  async load(): Promise<void> {
    const { game, engine } = this.#app;
    if (!game || game === this.#game) return;
    this.pause();
    this.#game = game;
    this.#title.textContent = game.source.name;
    this.figures.show(game.figures);
    this.#length = Number(game.figures.time_s);
    this.#slider.max = String(this.#length);
    this.#grid.show({
      ...game.board,
      looks: gameLooks(".".repeat(game.board.cells.length)),
      style: gameStyle,
    });
    this.#chart.show([], this.#length, Number(game.figures.bbbv));
    const story = await engine.call("story", game.source, game.index);
    if (game !== this.#game) return;
    this.#path = story.path;
    this.#chart.show(story.pace, this.#length, Number(game.figures.bbbv));
    this.#seek(this.#length);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#playWords.say("play");
  }

  #toggle(): void {
    if (this.#frame !== 0) {
      this.pause();
      return;
    }
    if (this.#seconds >= this.#length) this.#seek(0);
    this.#playWords.say("pause");
    let before = performance.now();
    const advance = (): void => {
      const now = performance.now();
      this.#seek(this.#seconds + ((now - before) / 1000) * Number(this.#speed.value));
      before = now;
      if (this.#seconds < this.#length) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.#frame = requestAnimationFrame(advance);
  }

  #seek(seconds: number): void {
    this.#seconds = Math.min(Math.max(seconds, 0), this.#length);
    this.#slider.value = String(this.#seconds);
    this.#legend.hidden = !this.#risks.checked;
    this.#chart.point(this.#seconds);
    this.#app.attempt(this.#draw());
  }

  async #showMoment(): Promise<void> {
    const game = this.#game;
    if (!game) return;
    const { source, index } = game;
    // A stored time may end just before the last event does.
    const at = this.#seconds >= this.#length ? Infinity : Math.round(1000 * this.#seconds) / 1000;
    const { cells, figures } = await this.#app.engine.call("moment", source, at, index);
    let note = typeof figures.note === "string" ? figures.note : "";
    let chances: (number | null)[] = [];
    try {
      if (this.#risks.checked)
        chances = (
          await this.#app.engine.call("solve", source, { at, index, timeLimit: 1 })
        ).probabilities.flat();
    } catch (error) {
      note = (error as Error).message;
    }
    if (game !== this.#game) return;
    this.#note.textContent = note;
    this.figures.show(figures);
    this.#grid.show({
      ...game.board,
      looks: gameLooks(cells, chances),
      style: gameStyle,
      overlay: (pen) => this.#drawPointer(pen, at),
    });
  }

  #drawPointer(pen: Pen, at: number): void {
    const past = this.#path.filter(([seconds]) => seconds <= at);
    const [time, x, y] = past.at(-1) ?? [];
    if (time === undefined || x === undefined || y === undefined) return;
    pen.beginPath();
    for (const point of past.filter(
      ([seconds]) => seconds > Math.min(at, time + 1) - TRAIL_SECONDS,
    ))
      pen.lineTo(point[1], point[2]);
    Object.assign(pen, {
      strokeStyle: "#d55e00b0",
      lineWidth: 0.09,
      lineJoin: "round",
      lineCap: "round",
    });
    pen.stroke();
    pen.translate(x, y);
    const arrow = new Path2D("M0 0V.8L.2 .62L.33 .92L.46 .86L.33 .57H.58Z");
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 0.05 });
    pen.fill(arrow);
    pen.stroke(arrow);
    pen.translate(-x, -y);
  }
}
