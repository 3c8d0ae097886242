const MAX_KEYS_PER_QUERY = 128;

/** Lets the lookups of one turn of the event loop share a query. */
export function gather<Row>(
  query: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row[]> {
  let open: { keys: Set<string>; found: Promise<Map<string, Row[]>> } | undefined;
  const run = async (keys: Set<string>): Promise<Map<string, Row[]>> => {
    await new Promise(setImmediate);
    if (open?.keys === keys) open = undefined;
    return Map.groupBy(await query([...keys]), keyOf);
  };
  return async (key) => {
    if (!open || open.keys.size >= MAX_KEYS_PER_QUERY) {
      const keys = new Set<string>();
      open = { keys, found: run(keys) };
    }
    open.keys.add(key);
    return (await open.found).get(key) ?? [];
  };
}
