import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Shared by every package: its entry points are the sources that its exports map names.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const subpaths: Record<string, string>[] = Object.values(manifest.exports);

export default defineConfig({
  entry: subpaths.flatMap((conditions) => conditions["sendwell-source"] ?? []),
  format: "esm",
  target: "node22",
  sourcemap: true,
  clean: true,
  removeNodeProtocol: false,
});
