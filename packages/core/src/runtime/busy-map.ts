const MIN_DELETES_PER_COPY = 256;
const DELETES_PER_COPIED_ENTRY = 4;

/**
 * A map whose entries come and go with each message. Once a `Map` has aged, V8 puts each table that
 * it outgrows in the old heap, where it keeps its entries alive until a full collection. That cost a
 * quarter of a send. This one is copied now and then, so that it never ages.
 */
export class BusyMap<Key, Value> {
  #map = new Map<Key, Value>();
  #deletes = 0;

  get size(): number {
    return this.#map.size;
  }

  has(key: Key): boolean {
    return this.#map.has(key);
  }

  get(key: Key): Value | undefined {
    return this.#map.get(key);
  }

  set(key: Key, value: Value): void {
    this.#map.set(key, value);
  }

  delete(key: Key): void {
    this.#map.delete(key);
    if (++this.#deletes < MIN_DELETES_PER_COPY + this.#map.size * DELETES_PER_COPIED_ENTRY) return;
    this.#map = new Map(this.#map);
    this.#deletes = 0;
  }

  /** The keys as they are now. */
  keys(): Key[] {
    return [...this.#map.keys()];
  }

  /** The values as they are now. */
  values(): Value[] {
    return [...this.#map.values()];
  }
}
