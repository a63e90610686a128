/** A request for a board, between the form, the address and the library. */
import { GENERATE_OPTIONS } from "../../api/commands.js";
import type { Bounds, GenerateOptions } from "../../api/index.js";
import type { Order } from "../state.js";

/** A request is for one board, the address has its start apart, and the page sets the time limit. */
const ORDER_OPTIONS = GENERATE_OPTIONS.filter(
  ({ name }) => !["count", "first", "start", "timeLimit"].includes(name),
);

/** The names in an order, which are those of the command line's flags. */
export const ORDER_FIELDS = ORDER_OPTIONS.map(({ flag }) => flag);

/** A menu of an option's choices, each of which has its words under its own name. */
export const menuOf = <Choice extends string>(choices: readonly Choice[]): Record<string, Choice> =>
  Object.fromEntries(choices.map((choice) => [choice, choice]));

/** As the command line has it: 100..120, 100.., ..120 or 100. */
export function endsOf(range = ""): [least: string, most: string] {
  const [least = "", most = least] = range.split("..");
  return [least, most];
}

function valueOf(type: string, text: string): Bounds | boolean | number | string {
  if (type === "flag") return true;
  if (type === "whole") return Number(text);
  if (!type.endsWith("range")) return text;
  const [least, most] = endsOf(text).map((end) => (end === "" ? undefined : Number(end)));
  return { least, most };
}

/** The library checks each value. */
export function optionsOf(order: Order): GenerateOptions {
  const given = ORDER_OPTIONS.flatMap(({ name, flag, type }) => {
    const text = order[flag];
    return text === undefined ? [] : [[name, valueOf(type, text)] as const];
  });
  return Object.fromEntries(given);
}

/** The flags that give the same board on the command line. */
export const flagsOf = (order: Order): string =>
  Object.entries(order)
    .map(([name, value]) => (name === "no-guess" ? `--${name}` : `--${name} ${value}`))
    .join(" ");
