import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { packageFile } from "../package-file.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export interface Asset {
  type: string;
  body: string;
}

/** The page's files by their URL's path, read once, so that no request names a file. */
export function readAssets(): Map<string, Asset> {
  return new Map(
    readdirSync(packageFile("page")).map((name) => [
      name === "index.html" ? "/" : `/${name}`,
      { type: TYPES[extname(name)] ?? "", body: readFileSync(packageFile(`page/${name}`), "utf8") },
    ]),
  );
}
