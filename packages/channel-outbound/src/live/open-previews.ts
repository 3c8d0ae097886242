/** A preview that this process is running. */
export interface OpenPreview {
  key: string;
  /** Another message has appeared in its conversation. */
  overtaken(): void;
}

/** The previews that this process is running, by lane. */
export class OpenPreviews {
  readonly #lanes = new Map<string, Set<OpenPreview>>();

  get isEmpty(): boolean {
    return this.#lanes.size === 0;
  }

  /** Returns a function that removes it again. */
  add(lane: string, preview: OpenPreview): () => void {
    const open = this.#lanes.get(lane) ?? new Set();
    this.#lanes.set(lane, open.add(preview));
    return () => {
      if (open.delete(preview) && open.size === 0) this.#lanes.delete(lane);
    };
  }

  has(lane: string, key: string): boolean {
    return [...(this.#lanes.get(lane) ?? [])].some((preview) => preview.key === key);
  }

  /** Says that a message has appeared in the lane, below whatever its previews show. */
  overtake(lane: string): void {
    for (const preview of this.#lanes.get(lane) ?? []) preview.overtaken();
  }
}
