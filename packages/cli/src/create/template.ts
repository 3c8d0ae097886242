import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "../exit.ts";
import { packageFile } from "../package-file.ts";

/** A project's files, by their paths inside it. */
export type ProjectFiles = Map<string, string>;

/** Reads a folder of `templates/`, asking for the SDK at this command's own version. */
export function readTemplate(
  kind: "bot" | "channel",
  rename: (text: string) => string = (text) => text,
): ProjectFiles {
  const root = fileURLToPath(packageFile(`templates/${kind}`));
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((one) => one.isFile()).map((one) => join(one.parentPath, one.name));
  return new Map(
    paths.sort().map((path) => [
      // These are stored under other names, so that npm does not act on them in our own package.
      relative(root, path).replace(/^_/, ".").replace("package.template", "package"),
      rename(readFileSync(path, "utf8")).replaceAll('"^0.0.0"', `"^${version}"`),
    ]),
  );
}

/** Writes a project, unless anything is in the way of any of its files. */
export function writeProject(folder: string, files: ProjectFiles): void {
  const taken = [...files.keys()].filter((file) => isTaken(join(folder, file)));
  if (taken.length > 0) {
    throw new Refusal(`${folder} already has ${taken.join(", ")}. Nothing was written.`);
  }
  for (const [file, text] of files) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  }
}

function isTaken(path: string): boolean {
  try {
    // Unlike `existsSync`, this sees a link whose target is gone.
    return Boolean(lstatSync(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return false;
    const reason = code === "ENOTDIR" ? "a file stands where a folder is needed" : message;
    throw new Refusal(`Cannot make ${path}: ${reason}. Nothing was written.`);
  }
}
