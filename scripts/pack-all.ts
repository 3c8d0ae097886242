// Writes tarballs into a folder: of every package, or of the named ones and what they need.
import { resolve } from "node:path";
import { tarballPath, withDependencies, writeTarballs } from "./tarballs.ts";

const [dir, ...names] = process.argv.slice(2);
try {
  if (!dir || dir.startsWith("-")) throw new Error("Usage: ./dev pack-all DIR [PACKAGE...]");
  const [folder, packages] = [resolve(dir), withDependencies(names)];
  writeTarballs(folder, packages);
  for (const one of packages) console.log(tarballPath(folder, one));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
