/** Hands on what the mouse does over a grid, with every button, as the recorder takes it. */
import type { Cell, EventKind } from "../../api/index.js";
import type { Grid } from "../grid/grid.js";

type Button = "left" | "middle" | "right";

const BUTTONS: Button[] = ["left", "middle", "right"];
const MOVES_APART_MS = 15;

export interface MouseListener {
  /** What a left press on the cell stands for. */
  leftButtonAt(cell: Cell): Button;
  step(kind: EventKind, at: DOMPoint): void;
}

export function followMouse(grid: Grid, listener: MouseListener): void {
  const down = new Map<number, Button>();
  let moved = 0;
  grid.leavesMouse = true;
  grid.canvas.addEventListener("mousedown", (event) => {
    if (event.shiftKey || !grid.isLegible) return;
    const at = grid.pointOf(event);
    const isLeftAlone = event.button === 0 && down.size === 0;
    const button = isLeftAlone
      ? listener.leftButtonAt({ row: Math.floor(at.y), col: Math.floor(at.x) })
      : BUTTONS[event.button];
    if (!button) return;
    if (event.button === 1) event.preventDefault(); // The middle button would scroll.
    down.set(event.button, button);
    listener.step(`${button}_press`, at);
  });
  addEventListener("mouseup", (event) => {
    const button = down.get(event.button);
    if (down.delete(event.button) && button)
      listener.step(`${button}_release`, grid.pointOf(event));
  });
  addEventListener("mousemove", (event) => {
    if (event.target !== grid.canvas && down.size === 0) return;
    if (event.timeStamp - moved < MOVES_APART_MS) return;
    moved = event.timeStamp;
    listener.step("move", grid.pointOf(event));
  });
}
