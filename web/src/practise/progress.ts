/** How the player has done on each pattern, which the browser keeps, and which to drill next. */

const KEY = "sweepkit.practice";
/** So many of the latest tries at a pattern say how well it is known now. */
const RECENT = 10;
/** A miss counts as this long, and no answer as longer. */
const MISS_SECONDS = 15;
/** A pattern that was never tried counts as this long. */
const UNTRIED_SECONDS = 5;

export interface Score {
  tries: number;
  misses: number;
  /** The seconds of the latest tries, with null for a miss. */
  recent: (number | null)[];
}

export interface Progress {
  scores: Record<string, Score | undefined>;
  /** The seconds a game that each pattern lost in the games that were last coached. */
  lostInGames: Record<string, number | undefined>;
}

/** It serves where storage is blocked or full. */
let unstored: Progress | undefined;

export function loadProgress(): Progress {
  const none: Progress = { scores: {}, lostInGames: {} };
  try {
    return unstored ?? { ...none, ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as object) };
  } catch {
    return none;
  }
}

/** Reads anew before it writes, so that two tabs lose nothing of each other's. */
function update(change: (progress: Progress) => void): void {
  const progress = loadProgress();
  change(progress);
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
  } catch {
    unstored = progress;
  }
}

export function recordTry(pattern: string, seconds: number | null): void {
  update(({ scores }) => {
    const { tries = 0, misses = 0, recent = [] } = scores[pattern] ?? {};
    scores[pattern] = {
      tries: tries + 1,
      misses: misses + (seconds === null ? 1 : 0),
      recent: [...recent, seconds].slice(-RECENT),
    };
  });
}

export function recordGames(lostInGames: Progress["lostInGames"]): void {
  update((progress) => (progress.lostInGames = lostInGames));
}

export function recentSeconds(score: Score | undefined): number {
  const times = (score?.recent ?? []).map((time) => Math.min(time ?? Infinity, MISS_SECONDS));
  return times.length > 0 ? times.reduce((a, b) => a + b) / times.length : UNTRIED_SECONDS;
}

/**
 * A pattern's chance grows with the square of its recent time. The one that loses most in the
 * player's games has five times that chance, and the others in proportion.
 */
export function pickPattern(patterns: string[]): string {
  const { scores, lostInGames } = loadProgress();
  const lost = patterns.map((name) => Math.max(lostInGames[name] ?? 0, 0));
  const most = Math.max(...lost, Number.MIN_VALUE);
  const weights = patterns.map(
    (name, i) => recentSeconds(scores[name]) ** 2 * (1 + (4 * (lost[i] ?? 0)) / most),
  );
  let rest = Math.random() * weights.reduce((a, b) => a + b);
  return patterns.find((_, i) => (rest -= weights[i] ?? 0) <= 0) ?? "";
}

/** The pattern that the Practise view is to drill when it is next shown. */
export const wanted: { pattern?: string } = {};
