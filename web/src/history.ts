/**
 * Every state that the user has made, as a tree that only grows. Undo goes to a step's parent and
 * Redo to its child, and an entry of the browser's history only points at a step, so no way of
 * moving can overwrite anything.
 */
import { clear, createStore, delMany, set, values } from "idb-keyval";

import { newId, type PartIds, type PartName, type ViewName } from "./state.js";
import { isExpired, tried } from "./store.js";

const MOST_STEPS = 2000;

export interface Step {
  id: string;
  parent?: string;
  ids: PartIds;
  /** Redo returns to the view that the step ended in, and Undo to the one that it began in. */
  view: ViewName;
  viewBefore: ViewName;
  /** The part that the step made, with its size or name. The example has none. */
  subject?: { part: PartName; title: string };
  /** An edit changes its parent's subject, where any other step brings a new one. */
  isEdit?: boolean;
}

const store = createStore("sweepkit-history", "steps");

export class History {
  #steps = new Map<string, Step>();
  /** For each step, the child that this page last made or left. */
  readonly #children = new Map<string, Step>();

  /** Adds the steps of earlier visits and other tabs, and drops those that are too old. */
  async load(): Promise<void> {
    const stored = (await tried(() => values<Step>(store))) ?? [];
    const kept = stored.slice(-MOST_STEPS).filter(({ id }) => !isExpired(id));
    this.#steps = new Map([...kept.map((step) => [step.id, step] as const), ...this.#steps]);
    const dropped = stored.map(({ id }) => id).filter((id) => !this.#steps.has(id));
    void tried(() => delMany(dropped, store));
  }

  add(step: Omit<Step, "id">): Step {
    return this.save({ ...step, id: newId() });
  }

  save(step: Step): Step {
    this.#steps.set(step.id, step);
    void tried(() => set(step.id, step, store));
    return step;
  }

  find(id = ""): Step | undefined {
    return this.#steps.get(id);
  }

  /** Makes a step the one that Redo leads to from its parent. */
  prefer(step: Step): void {
    if (step.parent) this.#children.set(step.parent, step);
  }

  childOf({ id }: Step): Step | undefined {
    return this.#children.get(id) ?? this.#newestFirst().find(({ parent }) => parent === id);
  }

  /** Lists the last state of each thing that was opened. Undo leads from these to all the rest. */
  list(): Step[] {
    const steps = this.#newestFirst();
    const idOf = ({ subject, ids }: Step): string | undefined => subject && ids[subject.part];
    const passed = new Set<string | undefined>([undefined]);
    for (const { isEdit, subject, parent } of steps)
      if (isEdit && subject) passed.add(this.find(parent)?.ids[subject.part]);
    return steps.filter((step) => !passed.has(idOf(step)) && passed.add(idOf(step)));
  }

  partsInUse(): Set<string> {
    return new Set([...this.#steps.values()].flatMap(({ ids }) => Object.values(ids)));
  }

  async clearBut(step: Step): Promise<void> {
    this.#steps.clear();
    this.#children.clear();
    const cleared = tried(() => clear(store));
    this.save(step);
    await cleared;
  }

  #newestFirst(): Step[] {
    return [...this.#steps.values()].reverse();
  }
}
