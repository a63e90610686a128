/** The one sign that the page is working. It lies over the page's top edge, so nothing moves. */
import { h, named } from "./dom.js";

/** Work that ends sooner shows nothing, so that the sign does not flicker. */
const SLOW_MS = 200;

export const busySign = named(h("progress", { className: "busy", hidden: true }), "loading");
const slow = new Set<Promise<unknown>>();

export function showingBusy<T>(work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => {
    slow.add(work);
    busySign.hidden = false;
  }, SLOW_MS);
  return work.finally(() => {
    clearTimeout(timer);
    slow.delete(work);
    busySign.hidden = slow.size === 0;
  });
}
