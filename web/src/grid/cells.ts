/** How cells are drawn. A look is a number, and its drawing is 32 units square. */
import type { Cell } from "../../api/index.js";
import { say } from "../dom.js";
import { PALETTE } from "../palette.js";
import { isDark } from "../settings.js";
import type { Word } from "../words.js";

export type Pen = CanvasRenderingContext2D;

export interface Style {
  draw: (pen: Pen, look: number) => void;
  /** For a cell that is too small for anything but a colour, as 0xRRGGBB. */
  flat: (look: number) => number;
  /** For those who cannot see it. */
  describe: (look: number) => string;
}

/** An entry of a legend. */
export interface Key {
  word: Word;
  /** For when cells get only a colour. */
  flatWord?: Word;
  look: number;
}

const { tints: TINTS, flatTints: FLAT_TINTS, safe: SAFE_GROUND, heat: HEAT, ...LIGHT } = PALETTE;
const DARK: typeof LIGHT = {
  paper: 0x171b21,
  covered: 0x4a525d,
  line: 0x2a3038,
  ink: 0xe8ecf1,
  border: 0x9aa4b0,
  blast: 0xa82a20,
  lone: 0xff9a52,
  hints: [0, 0x8ab8ff, 0x74dc86, 0xff8f87, 0xc0a8ff, 0xf0b070, 0x5cd8d8, 0xffffff, 0xb0b8c0],
};

const FLAG = 0xe02020;

export const palette = (): typeof LIGHT => (isDark() ? DARK : LIGHT);
export const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

function mix(from: number, to: number, share: number): number {
  const part = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return part(16) | part(8) | part(0);
}

function ground(pen: Pen, colour: number, lined = true): void {
  pen.fillStyle = css(lined ? palette().line : colour);
  pen.fillRect(0, 0, 32, 32);
  pen.fillStyle = css(colour);
  if (lined) pen.fillRect(0.75, 0.75, 30.5, 30.5);
}

function fill(pen: Pen, path: string, colour: number): void {
  pen.fillStyle = css(colour);
  pen.fill(new Path2D(path));
}

function stroke(pen: Pen, path: string, colour: number, width: number): void {
  Object.assign(pen, {
    strokeStyle: css(colour),
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke(new Path2D(path));
}

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

function text(pen: Pen, words: string, colour: number, size = 18, weight = "bold"): void {
  Object.assign(pen, {
    font: `${weight} ${size}px system-ui, Arial, sans-serif`,
    fillStyle: css(colour),
    textAlign: "center",
  });
  pen.fillText(words, 16, 16 + 0.36 * size);
}

function hint(pen: Pen, number: number): void {
  if (number >= 1 && number <= 8) text(pen, String(number), palette().hints[number] ?? 0);
}

function mine(pen: Pen): void {
  fill(pen, circle(16, 16, 6.5), palette().ink);
  stroke(pen, "M7 16H25M16 7V25M9.8 9.8L22.2 22.2M22.2 9.8L9.8 22.2", palette().ink, 1.8);
  fill(pen, circle(14, 14, 1.5), palette().paper);
}

function flag(pen: Pen, cloth: number): void {
  fill(pen, "M18 7V18L8 12.5Z", cloth);
  stroke(pen, "M18 7V24M12 24H22", palette().ink, 2);
}

/** The bits of Sweepkit.explain(). */
const [MINE, ZERO, RIM, LONE] = [0, 1, 2, 3];
const MARKED = 15;
export const LAYOUT_KEYS: Key[] = [
  { word: "opening", look: ZERO | (MARKED << 2) },
  { word: "lone", look: LONE | (2 << 2) },
  { word: "rim", look: RIM | (1 << 2) },
  { word: "mine", look: MINE },
];
const BORDERS = ["M0 0H32V1H0", "M31 0H32V32H31", "M0 31H32V32H0", "M0 0H1V32H0"];

export const plainLayout: Style = {
  draw(pen, look) {
    ground(pen, (look & 3) === MINE ? palette().covered : palette().paper);
    if ((look & 3) === MINE) mine(pen);
    hint(pen, (look >> 2) & 15);
  },
  flat: (look) => ((look & 3) === MINE ? palette().ink : palette().paper),
  describe: (look) => ((look & 3) === MINE ? say("mine") : String(((look >> 2) & 15) % MARKED)),
};

export const explainedLayout: Style = {
  draw(pen, look) {
    const kind = look & 3;
    if (kind === MINE || kind === LONE) {
      plainLayout.draw(pen, look);
      if (kind === LONE) stroke(pen, circle(16, 16, 12), palette().border, 1.3);
      return;
    }
    const strength = (kind === ZERO ? 0.58 : 0.28) * (isDark() ? 0.8 : 1);
    const tint = (shift: number): number =>
      mix(palette().paper, TINTS[(look >> shift) & 7] ?? 0, strength);
    ground(pen, tint(6), false);
    fill(pen, "M32 0V32H0Z", tint(9));
    BORDERS.forEach((side, bit) => {
      if ((look >> (12 + bit)) & 1) fill(pen, side, palette().border);
    });
    if (((look >> 2) & 15) === MARKED) fill(pen, "M16 9L23 16L16 23L9 16Z", palette().ink);
    hint(pen, (look >> 2) & 15);
  },
  flat(look) {
    const kind = look & 3;
    if (kind === MINE || kind === LONE) return kind === MINE ? palette().ink : palette().lone;
    return mix(palette().paper, FLAT_TINTS[(look >> 6) & 7] ?? 0, kind === ZERO ? 0.75 : 0.22);
  },
  describe(look) {
    const kind = (["mine", "opening", "rim", "lone"] as const)[look & 3] ?? "mine";
    return kind === "mine" ? say(kind) : `${plainLayout.describe(look)}, ${say(kind)}`;
  },
};

/** A game's look is the code of its symbol, under a risk: 0 for none, a percentage, or these. */
const [SAFE, SURE_MINE] = [100, 101];

export function gameLook(symbol: string, chance?: number | null): number {
  // Rounding never makes a cell look certain.
  let risk = chance ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 0;
  if (chance === 0 || chance === 1) risk = chance === 0 ? SAFE : SURE_MINE;
  return symbol.charCodeAt(0) | (risk << 8);
}

export const SURE_KEYS: Key[] = [
  { word: "safe", look: gameLook(".", 0) },
  { word: "sureMine", look: gameLook(".", 1) },
];
export const ODDS_KEYS: Key[] = [
  ...SURE_KEYS,
  { word: "risk", flatWord: "riskColour", look: gameLook(".", 0.25) },
];
export const ASSUMED_ODDS_KEYS: Key[] = [
  ...SURE_KEYS,
  { word: "riskAssumed", look: gameLook(".", 0.25) },
];

/** A game leaves its zeros blank, but a puzzle's must be seen. They have this symbol. */
export const UNOPENED_ZERO = "9";

export function gameLooks(symbols: string, chances: (number | null)[] = []): Uint16Array {
  return Uint16Array.from(symbols, (symbol, cell) => gameLook(symbol, chances[cell]));
}

const partsOf = (look: number): [string, number] => [String.fromCharCode(look & 255), look >> 8];

function gameGround(look: number): number {
  const [symbol, risk] = partsOf(look);
  if (risk === SAFE) return SAFE_GROUND;
  if (risk > 0 && risk < SAFE) {
    const step = (risk / 100) * (HEAT.length - 1);
    return mix(HEAT[Math.floor(step)] ?? 0, HEAT[Math.ceil(step)] ?? 0, step % 1);
  }
  if (symbol === "X") return palette().blast;
  return /[\dS]/.test(symbol) ? palette().paper : palette().covered;
}

/** Draws covered cells as pressed in. The pen is in units of one cell. */
export function drawPressed(pen: Pen, cells: Cell[]): void {
  for (const { row, col } of cells) {
    pen.save();
    pen.transform(1 / 32, 0, 0, 1 / 32, col, row);
    ground(pen, mix(palette().paper, palette().covered, 0.3));
    pen.restore();
  }
}

export const gameStyle: Style = {
  draw(pen, look) {
    const [symbol, risk] = partsOf(look);
    const flagged = symbol === "F" || symbol === "f";
    ground(pen, gameGround(look));
    if (risk === SAFE) stroke(pen, "M9 17L14 22L23 11", 0xffffff, 2.6);
    else if (risk > 0 && risk < SAFE) text(pen, String(risk), LIGHT.ink, 14, "500");
    else if (flagged) flag(pen, symbol === "F" ? FLAG : palette().paper);
    else if (risk === SURE_MINE || symbol === "*" || symbol === "X") mine(pen);
    else if (symbol === "?") text(pen, symbol, palette().ink);
    else if (symbol === "S") text(pen, "·", palette().border);
    else if (symbol === UNOPENED_ZERO) text(pen, "0", palette().border);
    else hint(pen, Number(symbol));
    if (flagged && risk > 0 && risk !== SURE_MINE) fill(pen, "M21 1H31V11Z", FLAG);
  },
  flat(look) {
    const [symbol, risk] = partsOf(look);
    if (risk === SURE_MINE || symbol === "*") return palette().ink;
    return risk === 0 && symbol === "F" ? FLAG : gameGround(look);
  },
  describe(look) {
    const [symbol, risk] = partsOf(look);
    const word = {
      F: "flagged",
      f: "wrongFlag",
      "*": "mine",
      X: "exploded",
      S: "safeNoHint",
    } as const;
    if (symbol === UNOPENED_ZERO) return "0";
    if (/\d/.test(symbol)) return symbol;
    const name = say(symbol in word ? word[symbol as keyof typeof word] : "covered");
    if (risk >= SAFE) return `${name}, ${say(risk === SAFE ? "safe" : "sureMine")}`;
    return risk > 0 ? `${name}, ${say("riskOf", risk)}` : name;
  },
};
