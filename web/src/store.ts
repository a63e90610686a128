/** Keeps the parts of the state in the browser. An entry of the history holds only their ids. */
import { createStore, del, delMany, get, keys, set } from "idb-keyval";

import { newId, type Seen } from "./state.js";

const MOST_KEPT = 300;
const DAYS_KEPT = 30;

const store = createStore("sweepkit", "parts");
const ids = new WeakMap<object, string>();
const parts = new Map<string, WeakRef<object>>();

/** Storage may be blocked or full. What is open then lasts only as long as the page. */
async function tried<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

function know(id: string, part: object): void {
  ids.set(part, id);
  parts.set(id, new WeakRef(part));
}

export const isStored = (part: object): boolean => ids.has(part);

/** Stores the part as it is now, and returns its id. */
export function save(part: object): string {
  const id = ids.get(part) ?? newId();
  know(id, part);
  void tried(() => set(id, part, store));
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

export function forget(part: object): void {
  const id = ids.get(part) ?? "";
  ids.delete(part);
  parts.delete(id);
  void tried(() => del(id, store));
}

/** Drops the oldest of those that this page has not used. */
export async function tidy(): Promise<void> {
  const all = ((await tried(() => keys<string>(store))) ?? []).sort().reverse();
  const oldest = Date.now() - DAYS_KEPT * 86_400_000;
  const stale = all.filter(
    (id, place) => !parts.has(id) && (place >= MOST_KEPT || parseInt(id) < oldest),
  );
  await tried(() => delMany(stale, store));
}
