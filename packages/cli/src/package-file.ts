/** A file of this package. Both `src/` and `dist/` are one folder below its root. */
export function packageFile(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}
