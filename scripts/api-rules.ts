const UNDOCUMENTED =
  /^\/\/ @.*\(undocumented\)\nexport (?:(?:abstract|default|const) )*\w+ (\w+)/gm;

/** The top-level exports that an API Extractor report marks as having no doc comment. */
export function undocumentedExports(report: string): string[] {
  return Array.from(report.matchAll(UNDOCUMENTED), ([, name]) => name as string);
}
