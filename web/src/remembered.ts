/** A view's own choice, such as a table's order, that outlasts a reload of its tab. */
export class Remembered<T> {
  constructor(private readonly name: string) {}

  /** Returns the value, if it was set for the same owner. */
  get(owner = ""): T | undefined {
    try {
      const text = sessionStorage.getItem(`sweepkit.${this.name}`) ?? "[]";
      const [storedOwner, value] = JSON.parse(text) as [string?, T?];
      return storedOwner === owner ? value : undefined;
    } catch {
      return undefined; // Storage may be blocked.
    }
  }

  set(value: T, owner = ""): void {
    try {
      sessionStorage.setItem(`sweepkit.${this.name}`, JSON.stringify([owner, value]));
    } catch {
      // The choice then holds until a reload.
    }
  }
}
