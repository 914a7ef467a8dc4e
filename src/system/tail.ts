/** The last part of a text that arrives in pieces, in bounded memory. */
export class Tail {
  readonly #most: number;
  #text = "";
  #total = 0;

  constructor(most: number) {
    this.#most = most;
  }

  add(piece: string): void {
    this.#total += piece.length;
    this.#text += piece;
    if (this.#text.length > 4 * this.#most) this.#text = this.#text.slice(-this.#most);
  }

  get text(): string {
    return this.#text.slice(-this.#most);
  }

  get isCut(): boolean {
    return this.#total > this.#most;
  }
}
