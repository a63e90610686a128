/** Plays a replay back, by the clock or click by click. */
import type { Move, Story } from "../../api/index.js";
import type { App } from "../app.js";
import { button, checkbox, h, inLanguage, named, note, Phrase, say, symbolButton } from "../dom.js";
import { Engine, latestOnly } from "../engine/engine.js";
import type { Worded } from "../engine/protocol.js";
import { FigureList } from "../figures.js";
import { nameOfEntry } from "../files/table.js";
import { gameLooks, gameStyle, ODDS_KEYS } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { type Mark, marksOf } from "../grid/marks.js";
import { textOfError } from "../notices.js";
import { playFrom } from "../play/games.js";
import { bar, Stage } from "../stage.js";
import { type Entry, isSameEntry, type Parts } from "../state.js";
import { drawPointer } from "./pointer.js";
import type { Review } from "./story.js";
import { type InReach, type Moment, type Thought, Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** No replay has a finer clock. */
const TICK = 0.001;

type Click = Move & Thought & { effect: string; pattern_hints: [number, number][] | null };

const PRICING_SECONDS = 10;
const CLICK_FIELDS = ["time_s", "action", "row", "col", "effect", "effective"];
const REASON_FIELDS = ["pattern", "pattern_hints", "think_s"];

export class Playback {
  readonly stage: Stage;
  readonly warnings: HTMLElement;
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
  /** The prices take a search, which must not hold up the playback. */
  readonly #pricing = new Engine();
  readonly #grid = new Grid();
  readonly #timeline = new Timeline((seconds) => this.#seek(seconds));
  readonly #name = new Phrase();
  readonly #notes = new Phrase();
  readonly #caption = new Phrase();
  readonly #playWords = new Phrase().say("run");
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
  readonly #risks = h("input", { onchange: () => this.#app.attempt(this.#draw) });
  readonly #draw = latestOnly(() => this.#showMoment());
  #game: Parts["game"];
  #path: Story["path"] = [];
  #clicks: Click[] = [];
  /** The cell that the next click goes to, where a mark has led here, and the hints that prove it. */
  #pointed: Mark[] = [];
  #beginning: { entry: Entry; seconds: number } | undefined;
  #loading = Promise.resolve();
  #seconds = 0;
  #length = 0;
  #frame = 0;

  constructor(app: App) {
    this.#app = app;
    this.#grid.onPick = () => this.#toggle();
    this.warnings = h("p", { className: "warning" }, this.#notes.node);
    const run = h(
      "button",
      { className: "primary run", onclick: () => this.#toggle() },
      this.#playWords.node,
    );
    this.stage = new Stage("review", {
      title: h("p", { className: "name note" }, this.#name.node),
      grid: this.#grid,
      controls: [
        bar(
          symbolButton("‹", "back", () => this.#stepClick(-1)),
          run,
          symbolButton("›", "next", () => this.#stepClick(1)),
          this.#speed,
          this.#slider,
        ),
        bar(
          note(this.#caption.node),
          checkbox("probabilities", this.#risks),
          button("playOn", () => app.act(() => this.#playOn())),
        ),
        this.#timeline.element,
      ],
    });
  }

  /** Has a game open just before one of its clicks, with the pattern of that click marked. */
  beginAt(entry: Entry, seconds: number): void {
    this.#beginning = { entry, seconds };
  }

  /** A game opens at its end, where its figures are the final ones. */
  async load(game: NonNullable<Parts["game"]>): Promise<void> {
    const { board, entry } = game;
    const { figures } = entry;
    this.pause();
    this.#game = game;
    [this.#path, this.#clicks] = [[], []];
    this.#notes.clear();
    this.#name.set(() => nameOfEntry(entry));
    this.figures.show(figures);
    this.#seconds = this.#length = Number(figures.time_s);
    this.#slider.max = String(this.#length);
    this.#slider.value = this.#slider.max;
    this.#pointed = [];
    const looks = gameLooks(".".repeat(board.cells.length));
    this.#grid.show({ ...board, looks, style: gameStyle, label: "replayLabel" }, true);
    this.#timeline.show([], [], this.#length, Number(figures.bbbv));
    this.#timeline.mark([]);
    this.#timeline.showReach([]);
    this.#app.attempt(() => this.#fetchPrices(game));
    await (this.#loading = this.#fetchCourse(game));
  }

  async #fetchPrices(game: NonNullable<Parts["game"]>): Promise<void> {
    const { file, index } = game.entry;
    this.#pricing.cancelIfSlow();
    const fields = ["time_s", "ioe_in_reach"];
    const options = { index, events: true, fields, timeLimit: PRICING_SECONDS };
    // A game that cannot be played back is reported with its course.
    const clicks = await this.#pricing.call("stats", file, options).catch(() => []);
    if (game !== this.#game) return;
    this.#timeline.showReach(clicks as unknown as InReach[]);
    this.#timeline.point(this.#moment());
  }

  async #fetchCourse(game: NonNullable<Parts["game"]>): Promise<void> {
    const { engine } = this.#app;
    const { file, index, figures } = game.entry;
    const notes: Worded[] = await engine.call("notesOn", file, index);
    if (game !== this.#game) return;
    this.#notes.set(() => notes.map(inLanguage).join("; "));
    const fields = [...CLICK_FIELDS, ...REASON_FIELDS];
    const [story, clicks] = await Promise.all([
      engine.call("story", file, index),
      engine.call("stats", file, { index, events: true, fields }),
    ]);
    if (game !== this.#game) return;
    this.#path = story.path;
    this.#clicks = clicks.filter(({ row }) => row !== null) as unknown as Click[];
    this.#timeline.show(story.pace, this.#clicks, this.#length, Number(figures.bbbv));
    // The user may have begun to play it back, or moved the slider, while it loaded.
    this.#seek(this.#seconds, this.#pointed);
    if (isSameEntry(game.entry, this.#beginning?.entry)) this.#visit(this.#beginning?.seconds ?? 0);
    this.#beginning = undefined;
  }

  /** Goes to just before the click that was made at that time. */
  #visit(seconds: number): void {
    const made = this.#clicksUpTo(seconds + TICK / 2);
    const click = made.filter(({ effect }) => effect !== "nothing").at(-1) ?? made.at(-1);
    this.pause();
    this.#seek(seconds - TICK, [
      ...marksOf("nextCell", click ? [[click.row, click.col]] : []),
      ...marksOf("stepHint", click?.pattern_hints ?? []),
    ]);
  }

  markMoments(review: Review): void {
    const { guess_list: guesses, pauses, fatal_cell: fatal, time_s: end } = review;
    const before = (seconds: number, kind: Mark["kind"], cell: [number, number]) => (): void => {
      this.pause();
      this.#risks.checked = true;
      this.#seek(seconds - TICK, marksOf(kind, [cell]));
    };
    const moments: Moment[] = pauses.map(({ time_s: seconds, length_s: length }) => ({
      kind: "pauseMark",
      seconds,
      length,
      label: () => say("pauseAt", length.toFixed(2), seconds.toFixed(2)),
      visit: () => {
        this.#risks.checked = true;
        this.#visit(seconds + length);
      },
    }));
    for (const { time_s: seconds, move, cost, better, better_cost: less } of review.dear_clicks) {
      moments.push({
        kind: "dearMark",
        seconds,
        label: () => say("dearAt", seconds.toFixed(2), cost - less),
        visit: () => {
          this.pause();
          this.#seek(seconds - TICK, [
            { ...move, kind: "nextCell" },
            { ...better, kind: "betterCell" },
          ]);
        },
      });
    }
    const fatalTime = this.#fatalClick()?.time_s ?? end;
    for (const { time_s: seconds, cell, risk } of guesses) {
      const label = (): string => say("guessAt", seconds.toFixed(2), (100 * risk).toFixed(1));
      if (!fatal || seconds < fatalTime)
        moments.push({
          kind: "guessMark",
          seconds,
          label,
          visit: before(seconds, "guessCell", cell),
        });
    }
    if (fatal) {
      const label = (): string => say("fatalAt", fatalTime.toFixed(2));
      moments.push({
        kind: "fatalMark",
        seconds: fatalTime,
        label,
        visit: before(fatalTime, "fatalCell", fatal),
      });
    }
    for (const { text, moments: seen } of review.suspicion ?? []) {
      for (const { time_s: seconds, cell } of seen) {
        const label = (): string => say("suspectAt", seconds.toFixed(2), text);
        const visit = before(seconds, "guessCell", cell);
        moments.push({ kind: "suspectMark", seconds, label, visit });
      }
    }
    this.#timeline.mark(moments);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#playWords.say("run");
  }

  #fatalClick(): Click | undefined {
    return this.#clicks.find(({ effect }) => effect === "exploded");
  }

  /** A stored time may end just before the last event does. */
  #moment(): number {
    return this.#seconds >= this.#length ? Infinity : Math.round(1000 * this.#seconds) / 1000;
  }

  #clicksUpTo(seconds: number): Click[] {
    return this.#clicks.filter((click) => click.time_s <= seconds);
  }

  #stepClick(way: 1 | -1): void {
    this.pause();
    const made = this.#clicksUpTo(this.#moment());
    const last = made.at(-1)?.time_s ?? 0;
    const click = way > 0 ? this.#clicks[made.length] : this.#clicksUpTo(last - TICK / 2).at(-1);
    this.#seek(click?.time_s ?? way * Infinity);
  }

  async #playOn(): Promise<void> {
    await this.#loading;
    if (!this.#game) return;
    const { board, entry } = this.#game;
    const clicks = this.#clicksUpTo(this.#moment()).filter(({ effect }) => effect !== "exploded");
    const questionMarks = this.#clicks.some(({ effect }) => effect === "questioned");
    const play = { ...playFrom({ board }, clicks), questionMarks };
    this.#app.open({ view: "play", play, layout: { board, entry } });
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

  #seek(seconds: number, pointed: Mark[] = []): void {
    this.#seconds = Math.min(Math.max(seconds, 0), this.#length);
    this.#pointed = pointed;
    this.#slider.value = String(this.#seconds);
    this.#timeline.point(this.#moment());
    this.#app.attempt(this.#draw);
  }

  async #showMoment(): Promise<void> {
    const game = this.#game;
    if (!game) return;
    const { engine } = this.#app;
    const { file, index } = game.entry;
    const [now, hasOdds, fatal] = [this.#moment(), this.#risks.checked, this.#fatalClick()];
    const isLost = fatal !== undefined && now >= fatal.time_s;
    // What a fatal chord opened was never the player's to know.
    const at = isLost && hasOdds ? fatal.time_s - TICK : now;
    const moment = await engine.call("moment", file, now, index);
    const { cells } = at === now ? moment : await engine.call("moment", file, at, index);
    const made = this.#clicksUpTo(now);
    const coming = this.#pointed.length > 0 ? this.#clicks[made.length] : undefined;
    let caption = (): string => {
      if (at !== now) return say("beforeFatal");
      if (coming?.pattern && coming.pattern !== "guess" && coming.think_s !== null)
        return say("thoughtFor", coming.pattern, coming.think_s.toFixed(2));
      return say("step", made.length, this.#clicks.length);
    };
    let chances: (number | null)[] = [];
    try {
      if (hasOdds && at >= 0)
        chances = (
          await engine.call("solve", file, { at, index, timeLimit: 1 })
        ).probabilities.flat();
    } catch (error) {
      caption = () => textOfError(error);
    }
    if (game !== this.#game) return;
    this.#caption.set(caption);
    this.figures.show(moment.figures);
    const last = this.#frame === 0 ? made.at(-1) : undefined;
    const clicked: Mark | undefined = last && {
      kind: isLost ? "fatalCell" : last.action,
      ...(isLost ? fatal : last),
    };
    const marks = this.#pointed.length > 0 || !clicked ? this.#pointed : [clicked];
    this.#grid.show({
      ...game.board,
      looks: gameLooks(cells, chances),
      style: gameStyle,
      label: "replayLabel",
      keys: chances.length > 0 ? ODDS_KEYS : [],
      marks,
      overlay: this.#frame === 0 ? undefined : (pen) => drawPointer(pen, this.#path, at),
    });
  }
}
