import type { GuessOptions } from "./types.js";

/** As the library names them. JSON would turn NaN into null, which means that there is no limit. */
export function libraryOptions(options: object): object {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      Number.isNaN(value) || value === -Infinity ? String(value) : value,
    ]),
  );
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 48);

/** A seed goes to the library as text, as it may be too large for a number. */
export const guessArguments = ({ guessRule, seed }: GuessOptions): object => ({
  guessRule,
  seed: String(seed ?? randomSeed()),
});
