/** A board on a canvas, which pans and zooms by mouse, touch and keyboard. */
import type { Cell } from "../../api/index.js";
import { button, h, Phrase, say, symbolButton } from "../dom.js";
import { follow } from "../settings.js";
import { drawAxes } from "./axes.js";
import { css, palette } from "./cells.js";
import { Legend } from "./legend.js";
import { drawMarks } from "./marks.js";
import { Painter, penOf, type Scene } from "./painter.js";
import { clamp, Viewport } from "./viewport.js";

/** A pointer that gets further from where it went down, in CSS pixels, drags. */
const DRAG = 10;
/** A finger may miss the cell that it means by so many CSS pixels. */
const FINGER = 20;
const LONG_PRESS_MS = 400;

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Grid {
  readonly canvas = h("canvas", { tabIndex: 0, role: "application" });
  readonly #place = new Phrase();
  readonly #legend = new Legend();
  /** The style sheet gives this its height, and the canvas fills it. */
  readonly #holder = h("div", { className: "holder" }, this.canvas);
  readonly element = h(
    "div",
    { className: "grid" },
    this.#holder,
    h("p", { className: "unseen", ariaLive: "polite" }, this.#place.node),
    this.#legend.element,
  );
  readonly zoomButtons = h(
    "div",
    { className: "zoom" },
    symbolButton("−", "zoomOut", () => this.#zoom(1 / 1.5)),
    symbolButton("+", "zoomIn", () => this.#zoom(1.5)),
    button("fit", () => this.#zoom(0)),
  );

  // None of these hears of a cell that is too small to be read.
  /** `slack` is the number of cells by which the pointer may have missed. */
  onPick: ((cell: Cell, slack: number) => void) | undefined;
  /** A right click, or a long press. */
  onOtherPick: ((cell: Cell) => void) | undefined;
  /** Takes a key's name in lower case, and returns whether it has a use for it. */
  onKey: ((key: string, cell: Cell) => boolean) | undefined;
  /** The view takes the mouse's buttons itself, unless Shift is down. */
  leavesMouse = false;

  readonly #painter = new Painter();
  readonly #viewport = new Viewport();
  #scene: Scene | undefined;
  #cursor: Cell = { row: 0, col: 0 };
  #byKeyboard = false;
  readonly #pointers = new Map<number, DOMPoint>();
  /** Where the only pointer went down, for as long as it may still be a click. */
  #pressedAt: DOMPoint | undefined;
  #longPress = 0;
  #frame = 0;

  constructor() {
    const { canvas } = this;
    new ResizeObserver(() => requestAnimationFrame(() => this.#resize())).observe(this.#holder);
    follow(() => {
      this.#painter.forget();
      this.redraw();
    });
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.oncontextmenu = () => this.onOtherPick === undefined;
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => {
      this.#byKeyboard = canvas.matches(":focus-visible");
      this.redraw();
    };
  }

  get isLegible(): boolean {
    return this.#viewport.isLegible;
  }

  /** A new board is fitted to the view. */
  show(scene: Scene, isNew = false): void {
    if (isNew || scene.rows !== this.#scene?.rows || scene.cols !== this.#scene.cols) {
      this.#viewport.isFitted = true;
      this.#cursor = { row: 0, col: 0 };
    }
    this.#scene = scene;
    this.#resize();
    if (this.#byKeyboard) this.#speak();
  }

  reveal(cell: Cell): void {
    this.#viewport.reveal(cell);
    this.redraw();
  }

  moveCursor(row: number, col: number): void {
    const { rows = 1, cols = 1 } = this.#scene ?? {};
    this.#cursor = { row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1) };
    this.#speak();
    this.reveal(this.#cursor);
  }

  /** In cells from the board's corner. */
  pointOf(event: MouseEvent): DOMPoint {
    return this.#viewport.pointAt(this.#pixelOf(event));
  }

  /** What is on screen, on its ground. */
  picture(): HTMLCanvasElement {
    this.#paint();
    const { width, height } = this.canvas;
    const pen = penOf(h("canvas", { width, height }));
    pen.fillStyle = css(palette().paper);
    pen.fillRect(0, 0, width, height);
    pen.drawImage(this.canvas, 0, 0);
    return pen.canvas;
  }

  #resize(): void {
    const scene = this.#scene;
    const holder = this.#holder;
    if (!scene || holder.clientWidth === 0) return;
    const fit = (): number =>
      this.#viewport.resize(scene.rows, scene.cols, holder.clientWidth, holder.clientHeight);
    holder.style.setProperty("--whole", `${fit()}px`);
    fit(); // The holder's height may have followed.
    this.redraw();
  }

  redraw(): void {
    if (!this.#scene) return;
    this.canvas.classList.toggle("zoomed", !this.#viewport.isFitted);
    this.canvas.ariaLabel = say(this.isLegible ? this.#scene.label : "overview");
    this.#legend.show(this.#scene, this.isLegible);
    if (this.#frame !== 0) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    const { camera, size } = this.#viewport;
    if (!this.#scene || size.x === 0) return;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(size.x * ratio), Math.round(size.y * ratio)];
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    const { x, y, side } = camera;
    const pen = penOf(this.canvas);
    const inPixels = { x: x * ratio, y: y * ratio, side: side * ratio };
    this.#painter.paint(pen, this.#scene, inPixels, this.isLegible);
    if (this.#byKeyboard)
      drawMarks(pen, [{ kind: "cursor", ...this.#cursor }], 14 / side, this.isLegible);
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    drawAxes(pen, this.#scene, camera, size);
    this.canvas.dataset.camera = [x, y, side].join(" ");
  }

  #speak(): void {
    if (!this.#scene) return;
    const { looks, cols, style, marks = [] } = this.#scene;
    const { row, col } = this.#cursor;
    const kinds = marks
      .filter((mark) => mark.row === row && mark.col === col)
      .map(({ kind }) => kind);
    this.#place.set(() => {
      const parts = [
        style.describe(looks[row * cols + col] ?? 0),
        ...kinds.map((kind) => say(kind)),
      ];
      return say("cellIs", row, col, parts.join(", "));
    });
  }

  #zoom(factor: number, at?: DOMPoint): void {
    this.#viewport.zoom(factor, at);
    this.redraw();
  }

  #pixelOf(event: MouseEvent): DOMPoint {
    const box = this.canvas.getBoundingClientRect();
    return new DOMPoint(event.clientX - box.left, event.clientY - box.top);
  }

  /** Nobody can aim at a cell that cannot be read, so a click there zooms in on it. */
  #pick(at: DOMPoint, listener: Grid["onPick"], missPixels = 0): void {
    const cell = this.#viewport.cellAt(at);
    const { side } = this.#viewport.camera;
    if (!cell) return;
    this.#cursor = cell;
    if (this.isLegible) listener?.(cell, Math.ceil(missPixels / side));
    else this.#zoom(clamp(28 / side, 2, 4), at);
  }

  #press(event: PointerEvent): void {
    const at = this.#pixelOf(event);
    const isMouse = event.pointerType === "mouse";
    this.#byKeyboard = false;
    this.#cursor = this.#viewport.cellAt(at) ?? this.#cursor;
    if (isMouse && this.leavesMouse && this.isLegible && !event.shiftKey) return;
    if (event.button === 2) this.#pick(at, this.onOtherPick);
    if (event.button !== 0) return;
    this.#pressedAt = this.#pointers.size > 0 ? undefined : at;
    this.#pointers.set(event.pointerId, at);
    this.canvas.setPointerCapture(event.pointerId);
    if (isMouse || !this.onOtherPick) return;
    event.preventDefault(); // Without this, the browser would repeat a tap as the mouse's.
    clearTimeout(this.#longPress);
    this.#longPress = setTimeout(() => {
      if (!this.#pressedAt) return;
      this.#pressedAt = undefined;
      this.#pick(at, this.onOtherPick);
    }, LONG_PRESS_MS);
  }

  #drag(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#pixelOf(event);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    const distance = (a: DOMPoint, b: DOMPoint): number => Math.hypot(a.x - b.x, a.y - b.y);
    if (this.#pressedAt && distance(this.#pressedAt, to) <= DRAG) return;
    this.#pressedAt = undefined;
    this.#pointers.set(event.pointerId, to);
    if (other) this.#viewport.zoom(distance(to, other) / Math.max(distance(from, other), 1), other);
    else this.#viewport.pan(to.x - from.x, to.y - from.y);
    this.redraw();
  }

  #release(event: PointerEvent): void {
    clearTimeout(this.#longPress);
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && event.type === "pointerup" && this.#pressedAt)
      this.#pick(this.#pressedAt, this.onPick, event.pointerType === "touch" ? FINGER : 0);
  }

  /** Over a board that is legible as a whole, the wheel scrolls the page. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && this.#viewport.isFitted && this.isLegible) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    this.#zoom(Math.exp(-clamp(pixels, -200, 200) / 400), this.#pixelOf(event));
  }

  #key(event: KeyboardEvent): void {
    if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const { row, col } = this.#cursor;
    const arrow = ARROWS[event.key];
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 }[event.key];
    if (arrow) {
      const reach = event.shiftKey ? 10 : 1;
      this.moveCursor(row + reach * arrow[0], col + reach * arrow[1]);
    } else if (event.key === " " || event.key === "Enter") {
      const { x, y, side } = this.#viewport.camera;
      this.#pick(new DOMPoint(x + (col + 0.5) * side, y + (row + 0.5) * side), this.onPick);
    } else if (!this.isLegible || !this.onKey?.(event.key.toLowerCase(), this.#cursor)) {
      if (factor === undefined) return;
      this.#zoom(factor);
    }
    event.preventDefault();
    this.#byKeyboard = true;
    this.reveal(this.#cursor);
  }
}
