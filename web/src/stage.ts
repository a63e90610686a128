/**
 * The frame that every view has. The stage holds the board and its controls, in rows whose heights
 * never follow their content, so nothing moves under the pointer. The answer goes in the panel, which
 * is beside the stage, or right below it on a phone.
 */
import { card, h } from "./dom.js";
import type { Grid } from "./grid/grid.js";

export interface StageParts {
  /** These rows stand above the title. */
  bars?: HTMLElement[];
  title: HTMLElement;
  grid: Grid;
  /** These rows stand below the board. */
  controls: HTMLElement[];
}

export class Stage {
  readonly panel = h("aside");
  readonly element: HTMLElement;
  readonly #title: HTMLElement;

  /** The name is a class, by which phone.css gives each view's board its height. */
  constructor(name: string, { bars = [], title, grid, controls }: StageParts) {
    this.#title = title;
    const titleRow = h("div", { className: "title" }, title, grid.zoomButtons);
    const stage = card(...bars, titleRow, grid.element, ...controls);
    stage.classList.add("stage");
    this.element = h("div", { className: `frame ${name}` }, stage, this.panel);
  }

  /** Puts a button beside the title. */
  offer(button: HTMLElement): void {
    if (button.parentElement !== this.#title.parentElement) this.#title.after(button);
  }
}

/** A row of controls that never wraps. */
export const bar = (...children: Node[]): HTMLElement =>
  h("div", { className: "bar" }, ...children);
