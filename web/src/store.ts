/** Keeps the parts of the state in the browser. A step of the history holds only their ids. */
import { createStore, delMany, get, keys, set } from "idb-keyval";

import { newId, type Seen } from "./state.js";

/** So many parts stay that no step holds, as a browser's entry from an earlier release may. */
const MOST_SPARE = 300;
const DAYS_KEPT = 30;

const store = createStore("sweepkit", "parts");
const ids = new WeakMap<object, string>();
const parts = new Map<string, WeakRef<object>>();
/** A part stays in memory until it is stored, and for good if it cannot be. */
const unsaved = new Set<object>();

/** Storage may be blocked or full. What is open then lasts only as long as the page. */
export async function tried<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

export const isExpired = (id: string): boolean =>
  parseInt(id) < Date.now() - DAYS_KEPT * 86_400_000;

function know(id: string, part: object): void {
  ids.set(part, id);
  parts.set(id, new WeakRef(part));
}

/** Stores the part as it is now, and returns its id. */
export function save(part: object): string {
  const id = ids.get(part) ?? newId();
  know(id, part);
  unsaved.add(part);
  void tried(() => set(id, part, store).then(() => unsaved.delete(part)));
  return id;
}

export const idOf = (part: object): string => ids.get(part) ?? save(part);

/** The first format kept a position's doubtful cells beside it, by their places in `cells`. */
function migrated(part: object | undefined): object | undefined {
  if (!part || !("doubtful" in part)) return part;
  const { doubtful, position, picture } = part as Seen & { doubtful: number[] };
  const cells = doubtful.map((place) => [Math.floor(place / position.cols), place % position.cols]);
  return { position: { ...position, doubts: { cells, edges: [], count: false } }, picture };
}

export async function restore(id: string): Promise<object | undefined> {
  const part = parts.get(id)?.deref() ?? migrated(await tried(() => get<object>(id, store)));
  if (part) know(id, part);
  return part;
}

/** Drops the parts that are not in use, but for some of the latest. */
export async function tidy(inUse: () => Set<string>, mostSpare = MOST_SPARE): Promise<void> {
  const all = (await tried(() => keys<string>(store))) ?? [];
  const used = inUse();
  const spare = all.filter((id) => !used.has(id)).reverse();
  const stale = spare.filter((id, place) => place >= mostSpare || isExpired(id));
  await tried(() => delMany(stale, store));
}
