/** The places of a gap for which live events wait, so that they are read out of turn. */
export class WaitingPlaces {
  /** Called when a place begins to be waited for. */
  onWait: (() => void) | undefined;
  readonly #waiting = new Map<string, PromiseWithResolvers<void>>();
  readonly #read = new Set<string>();

  /** The one that has been waited for longest. */
  get first(): string | undefined {
    return this.#waiting.keys().next().value;
  }

  isRead(place: string): boolean {
    return this.#read.has(place);
  }

  async until(place: string): Promise<void> {
    if (this.isRead(place)) return;
    const waiting = this.#waiting.get(place) ?? Promise.withResolvers<void>();
    this.#waiting.set(place, waiting);
    this.onWait?.();
    await waiting.promise;
  }

  markRead(place: string): void {
    this.#read.add(place);
    this.#waiting.get(place)?.resolve();
    this.#waiting.delete(place);
  }
}
