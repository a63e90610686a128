/** The clock that a game's steps are timed by. It stands still while the game is out of view. */
export class Clock {
  #seconds = 0;
  /** The page's time at which the clock last began to run, while it runs. */
  #since: number | undefined;

  get now(): number {
    return (
      this.#seconds + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000)
    );
  }

  run(): void {
    this.#since ??= performance.now();
  }

  stop(at = this.now): void {
    this.#seconds = at;
    this.#since = undefined;
  }
}
