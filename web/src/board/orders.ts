/** A request for a board, between the form, the address and the library. */
import type { Bounds, GenerateOptions } from "../../api/index.js";
import type { Order } from "../state.js";

export const ORDER_FIELDS = [
  "level",
  "rows",
  "cols",
  "mines",
  "seed",
  "3bv",
  "efficiency",
  "start-rule",
  "no-guess",
  "difficulty",
  "method",
];

/** As the command line has it: 100..120, 100.., ..120 or 100. */
export function endsOf(range = ""): [least: string, most: string] {
  const [least = "", most = least] = range.split("..");
  return [least, most];
}

function boundsOf(range: string | undefined): Bounds | undefined {
  if (range === undefined) return undefined;
  const [least, most] = endsOf(range).map((end) => (end === "" ? undefined : Number(end)));
  return { least, most };
}

/** The library checks each value. */
export function optionsOf(order: Order): GenerateOptions {
  const { level, rows, cols, mines, seed, difficulty, method } = order;
  return {
    ...(level ? { level } : { rows: Number(rows), cols: Number(cols), mines: Number(mines) }),
    seed,
    bbbv: boundsOf(order["3bv"]),
    efficiency: boundsOf(order.efficiency),
    startRule: order["start-rule"],
    noGuess: "no-guess" in order,
    difficulty,
    method,
    timeLimit: Infinity,
  } as GenerateOptions;
}

/** The flags that give the same board on the command line. */
export const flagsOf = (order: Order): string =>
  Object.entries(order)
    .map(([name, value]) => (name === "no-guess" ? `--${name}` : `--${name} ${value}`))
    .join(" ");
