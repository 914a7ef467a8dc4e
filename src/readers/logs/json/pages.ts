/** Counts the events on pages of AWX's API, each of which says how many the job has in all. */
export class EventPages {
  #total = 0;
  readonly #seen = new Set<unknown>();

  get isShort(): boolean {
    return this.#seen.size < this.#total;
  }

  /** Returns the events that no earlier page had, in the order in which they happened. */
  add<T extends { counter?: unknown; uuid?: unknown }>(total: unknown, events: readonly T[]): T[] {
    this.#total = Math.max(this.#total, Number(total) || 0);
    const fresh = events.filter(({ counter, uuid }) => this.#seen.size < this.#seen.add(`${counter} ${uuid}`).size);
    return fresh.sort((a, b) => Number(a.counter) - Number(b.counter));
  }
}
