const SOURCE = Symbol("source");

/**
 * Gives a function that adds fields to an object, each read from a source only when it is used.
 * They are the object's own, so a spread keeps them. Getters in an object literal would do the same,
 * but V8 makes those anew in the old heap, and they keep all that they close over alive.
 */
export function lazyFields<Source, Fields>(
  readers: { [Name in keyof Fields]: (source: Source) => Fields[Name] },
): <Base extends object>(base: Base, source: Source) => Base & Fields {
  const fields = Object.entries<(source: Source) => unknown>(readers).map(([name, read]) => {
    function get(this: { [SOURCE]: Source }): unknown {
      return read(this[SOURCE]);
    }
    return { name, descriptor: { get, enumerable: true, configurable: true } };
  });
  return (base, source) => {
    (base as { [SOURCE]?: Source })[SOURCE] = source;
    for (const { name, descriptor } of fields) Object.defineProperty(base, name, descriptor);
    return base as typeof base & Fields;
  };
}
