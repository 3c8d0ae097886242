// The encryption library stores only in IndexedDB, which Node lacks, and finds it among the globals.
import "fake-indexeddb/auto";

// IndexedDB cannot report its changes, so this file reaches into fake-indexeddb, whose version is pinned.

type KeyPath = string | string[];
type Index = { name: string; keyPath: KeyPath; unique: boolean; multiEntry: boolean };

/** A database's shape. The library's stores have no key paths and no generated keys. */
export type Schema = { version: number; stores: Record<string, Index[]> };

/** One value of one object store. */
export interface Row {
  store: string;
  key: unknown;
  value: unknown;
}

type Entry = Omit<Row, "store">;

interface Records {
  values(): Iterable<Entry>;
  put(entry: Entry, noOverwrite: boolean): unknown;
  delete(range: unknown): Entry[];
  clear(): Entry[];
}

interface RawObjectStore {
  records: Records;
  rawIndexes: Map<string, Index>;
  deleteRecord(key: string): void;
}

export interface Database {
  version: number;
  rawObjectStores: Map<string, RawObjectStore>;
}

interface ObjectStore {
  createIndex(name: string, keyPath: KeyPath, options: Index): void;
  put(value: unknown, key: unknown): void;
}

interface OpenRequest {
  result: { createObjectStore(name: string): ObjectStore; close(): void };
  error: Error;
  onupgradeneeded(): void;
  onsuccess(): void;
  onerror(): void;
}

declare const indexedDB: {
  _databases: Map<string, Database>;
  open(name: string, version: number): OpenRequest;
  deleteDatabase(name: string): void;
};

export async function createDatabase(name: string, schema: Schema, rows: Row[]): Promise<void> {
  const request = indexedDB.open(name, schema.version);
  const rowsIn = Map.groupBy(rows, ({ store }) => store);
  request.onupgradeneeded = (): void => {
    for (const [storeName, indexes] of Object.entries(schema.stores)) {
      const store = request.result.createObjectStore(storeName);
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const { key, value } of rowsIn.get(storeName) ?? []) store.put(value, key);
    }
  };
  await new Promise<void>((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = (): void => reject(request.error);
  });
  request.result.close();
}

export function databaseNamed(name: string): Database {
  const database = indexedDB._databases.get(name);
  if (!database) throw new Error("The encryption library has not opened its database");
  return database;
}

export function deleteDatabase(name: string): void {
  indexedDB.deleteDatabase(name);
}

export function schemaOf({ version, rawObjectStores }: Database): Schema {
  const stores: Schema["stores"] = {};
  for (const [storeName, { rawIndexes }] of rawObjectStores) {
    stores[storeName] = Array.from(rawIndexes.values(), (index) => {
      const { name, keyPath, unique, multiEntry } = index;
      return { name, keyPath, unique, multiEntry };
    });
  }
  return { version, stores };
}

/** Reports every row that is there, and from then on each that changes, also by a rollback. */
export function watch(database: Database, report: (row: Row, isGone: boolean) => void): void {
  for (const [store, { records }] of database.rawObjectStores) {
    const { put, delete: remove, clear } = records;
    const reportAll = (entries: Entry[], isGone: boolean): Entry[] => {
      for (const { key, value } of entries) report({ store, key, value }, isGone);
      return entries;
    };
    reportAll([...records.values()], false);
    records.put = (entry, noOverwrite): unknown => {
      const replaced = put.call(records, entry, noOverwrite);
      reportAll([entry], false);
      return replaced;
    };
    records.delete = (range): Entry[] => reportAll(remove.call(records, range), true);
    records.clear = (): Entry[] => reportAll(clear.call(records), true);
  }
}
