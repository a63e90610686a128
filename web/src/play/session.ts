/** A game as it is being played. It keeps the library's recorder level with the game's steps. */
import type { RecorderView } from "../../api/index.js";
import type { App, Direction } from "../app.js";
import type { Search } from "../board/search.js";
import { optionsOf } from "../board/orders.js";
import { Cancelled } from "../engine/engine.js";
import type { MouseStep, Setup } from "../engine/recording.js";
import { Refusal } from "../notices.js";
import { Remembered } from "../remembered.js";
import { type File, minesOf, type Play } from "../state.js";
import { idOf, save } from "../store.js";
import { Clock } from "./clock.js";
import { modeOf } from "./games.js";

const MOST_CELLS = 2 ** 20;
const LONGEST_EVF_SIDE = 255;

/** A write to the store may not finish once the page is going, so the clock is kept here too. */
const lastTime = new Remembered<number>("clock");

export class Session {
  readonly clock = new Clock();
  readonly mines: number;
  view: RecorderView | undefined;
  /** How many of the steps the recorder has, or -1 if it must begin again. */
  #sent = -1;
  /** The game's time less the clock's. */
  #lead = 0;
  #isInView = false;

  constructor(
    readonly play: Play,
    private readonly app: App,
    private readonly search: Search,
    private readonly onView: (before: RecorderView | undefined) => void,
  ) {
    this.mines = play.minesToLay ?? minesOf(play.board);
    const times = [play.steps.at(-1)?.[3], play.seconds, lastTime.get(idOf(play))];
    this.clock.stop(Math.max(...times.map((seconds) => seconds ?? 0)));
  }

  get seconds(): number {
    const { view } = this;
    return view?.status === "playing" ? this.clock.now + this.#lead : Number(view?.figures.time_s);
  }

  resume(): void {
    this.#isInView = true;
    this.clock.run();
  }

  suspend(): void {
    this.#isInView = false;
    this.clock.stop();
    lastTime.set((this.play.seconds = this.clock.now), save(this.play));
  }

  take(steps: MouseStep[]): void {
    const { play } = this;
    if (play.isOver) return;
    if (steps[0]?.[0] === "move") {
      if (play.steps.length > 0 && !play.undone?.length) play.steps.push(...steps);
      return;
    }
    this.#setUndoneAside();
    play.steps.push(...steps);
    save(play);
    this.app.act(() => this.send());
  }

  markAided(): void {
    this.play.isAided = true;
    save(this.play);
  }

  can(way: Direction): boolean {
    return way === "undo" ? this.play.steps.length > 0 : Boolean(this.play.undone?.length);
  }

  /** Takes a move back, or makes it again. A finished game that is put back is as it was. */
  async go(way: Direction): Promise<void> {
    const { play } = this;
    const undone = (play.undone ??= []);
    if (way === "undo") {
      const count = play.steps.length;
      const kept = await this.search.engine.call("beforeLastMove", this.#setup(), play.steps);
      if (play.steps.slice(count).some(([kind]) => kind !== "move")) return;
      const ending = play.isOver ? { isAided: play.isAided } : undefined;
      undone.push({ steps: play.steps.splice(kept), ending });
      // Taking back a flag before the first click tells the player nothing.
      Object.assign(play, { isOver: false, isAided: play.minesToLay === undefined });
    } else {
      const { steps = [], ending } = undone.pop() ?? {};
      Object.assign(play, { steps: play.steps.concat(steps) }, ending);
    }
    save(play);
    this.#sent = -1;
    await this.send();
  }

  async send(): Promise<void> {
    const { play, search } = this;
    if (play.board.cells.length > MOST_CELLS) throw new Refusal("tooLargeToPlay");
    const setup = this.#sent < 0 ? this.#setup() : undefined;
    const unsent = play.steps.slice(Math.max(this.#sent, 0));
    const clock = play.steps.at(-1)?.[3] ?? 0;
    this.#sent = play.steps.length;
    const work = search.engine.call("playOn", unsent, setup);
    // The search for a board round the first click is not the player's time.
    const maySearch = play.minesToLay !== undefined && unsent.length > 0;
    if (maySearch) this.clock.stop();
    try {
      const { view, laid, finalBoard } = await (maySearch ? search.show(work) : work);
      if (laid) Object.assign(play, laid, { minesToLay: undefined });
      if (laid) save(play);
      play.finalBoard = finalBoard;
      this.#lead = Number(view.figures.time_s) - clock;
      this.#update(view);
    } catch (error) {
      this.#sent = -1;
      if (maySearch) play.steps = [];
      if (maySearch) save(play);
      if (!(error instanceof Cancelled)) throw error;
    } finally {
      if (this.#isInView) this.clock.run();
    }
  }

  /** The file has the same id for as long as it would have the same game. */
  async file(): Promise<File & { content: Uint8Array<ArrayBuffer> }> {
    const { play } = this;
    const to = Math.max(play.board.rows, play.board.cols) > LONGEST_EVF_SIDE ? "rawvf" : "evf";
    const startTime = play.began ?? new Date();
    const endTime = new Date(startTime.getTime() + 1000 * this.seconds);
    const facts = { startTime, endTime, mode: modeOf(play) };
    return {
      id: `${idOf(play)} ${play.steps.at(-1)?.[3] ?? 0}`,
      name: `game-${startTime.toISOString().slice(0, 19).replace(/\D/g, "-")}.${to}`,
      content: await this.search.engine.call("saveGame", to, facts),
    };
  }

  #setup(): Setup {
    const { board, questionMarks, minesToLay, order = {}, guessing } = this.play;
    return {
      board,
      questionMarks,
      guessing,
      lay: minesToLay === undefined ? undefined : optionsOf(order),
    };
  }

  /** A new move ends Redo, so the game that Redo would have led to goes to the history. */
  #setUndoneAside(): void {
    const { undone = [], ...play } = this.play;
    if (undone.length === 0) return;
    const steps = play.steps.concat(...[...undone].reverse().map((move) => move.steps));
    this.app.setAside({ play: { ...play, steps, ...undone[0]?.ending } });
    this.play.undone = [];
  }

  #update(view: RecorderView): void {
    const { play, view: before } = this;
    this.view = view;
    if (view.status !== "ready" && view.status !== "flagging")
      play.began ??= new Date(Date.now() - 1000 * Number(view.figures.time_s));
    const isOver = view.status === "won" || view.status === "lost";
    if (isOver !== Boolean(play.isOver)) {
      play.isOver = isOver;
      save(play);
    }
    this.onView(before);
  }
}
