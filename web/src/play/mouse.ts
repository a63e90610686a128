/** Hands on what the mouse does over a grid, with every button, as the recorder takes it. */
import type { Cell, EventKind } from "../../api/index.js";
import type { Grid } from "../grid/grid.js";

type Button = "left" | "middle" | "right";

const BUTTONS: Button[] = ["left", "middle", "right"];
const MOVES_APART_MS = 15;

/** The cell that the buttons are held over, and whether they would chord on it. */
export interface Held extends Cell {
  isChord: boolean;
}

export interface MouseListener {
  /** Says which button a left press on the cell stands for. */
  leftButtonAt(cell: Cell): Button;
  step(kind: EventKind, at: DOMPoint): void;
  hold(held: Held | undefined): void;
}

const cellAt = ({ x, y }: DOMPoint): Cell => ({ row: Math.floor(y), col: Math.floor(x) });

export function followMouse(grid: Grid, listener: MouseListener): void {
  /** The button that each of the mouse's own stands for, while it is down. */
  const down = new Map<number, Button>();
  /** Once a button has come up, those that are still down press nothing in. */
  let isSpent = false;
  let moved = 0;
  const step = (kind: EventKind, event: MouseEvent): void => {
    const at = grid.pointOf(event);
    const buttons = new Set(down.values());
    const isChord = buttons.has("middle") || buttons.size > 1;
    const isHeld = !isSpent && (isChord || buttons.has("left"));
    listener.hold(isHeld ? { ...cellAt(at), isChord } : undefined);
    listener.step(kind, at);
  };
  grid.leavesMouse = true;
  grid.canvas.addEventListener("mousedown", (event) => {
    if (event.shiftKey || !grid.isLegible) return;
    if (event.button === 1) event.preventDefault(); // The middle button would scroll.
    const isLeftAlone = event.button === 0 && down.size === 0;
    const button = isLeftAlone
      ? listener.leftButtonAt(cellAt(grid.pointOf(event)))
      : BUTTONS[event.button];
    if (!button) return;
    // Where left alone is a chord or a flag already, another button joins it and is no click.
    const first = down.get(0);
    const joins = first !== undefined && first !== "left";
    down.set(event.button, joins ? first : button);
    isSpent = false;
    if (!joins) step(`${button}_press`, event);
  });
  addEventListener("mouseup", (event) => {
    const button = down.get(event.button);
    if (!button) return;
    for (const [own, meant] of down) if (meant === button) down.delete(own);
    isSpent = true;
    step(`${button}_release`, event);
  });
  addEventListener("mousemove", (event) => {
    if (down.size === 0 && event.target !== grid.canvas) return;
    if (down.size === 0 && event.timeStamp - moved < MOVES_APART_MS) return;
    moved = event.timeStamp;
    step("move", event);
  });
}
