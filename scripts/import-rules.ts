import { dirname, join } from "node:path";
import type { WorkspacePackage } from "./workspace.ts";

const ENGINE = [
  "@sendwell/core",
  "@sendwell/channel-outbound",
  "@sendwell/channel-inbound",
  "sendwell",
];
const FOR_CHANNELS = ["sendwell", "@sendwell/markdown", "@sendwell/adapter-kit"];
const SPECIFIER = /(?:^(?:import|export)\b[^;"]*?\bfrom|^import|\bimport\()\s*"([^"]+)"/gm;

/** What a source file imports that its package may not. `file` is relative to the root. */
export function forbiddenImports(owner: WorkspacePackage, file: string, source: string): string[] {
  return [...source.matchAll(SPECIFIER)].flatMap(([, specifier = ""]) => {
    const rule = brokenRule(owner, file, specifier);
    return rule ? [`${file} imports ${specifier}: ${rule}.`] : [];
  });
}

function brokenRule(
  { folder, manifest }: WorkspacePackage,
  file: string,
  specifier: string,
): string | undefined {
  if (specifier.startsWith("node:")) return undefined;
  if (specifier.startsWith(".")) {
    return join(dirname(file), specifier).startsWith(`${folder}/`)
      ? undefined
      : "it is outside the package";
  }
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  // The build copies in what only a devDependency provides. Data may be; code would be a hidden copy.
  if (specifier.endsWith(".json") && name in { ...manifest.devDependencies }) return undefined;
  if (!(name in { ...manifest.dependencies, ...manifest.peerDependencies })) {
    return "it is not a dependency of the package";
  }
  if (name !== "sendwell" && !name.startsWith("@sendwell/")) return undefined;
  if (folder.startsWith("channels/")) {
    const isPublic = FOR_CHANNELS.includes(name) || name === "@sendwell/testing";
    return isPublic ? undefined : "a channel imports only what a third party can";
  }
  if (!ENGINE.includes(manifest.name)) return undefined;
  const isBelow = ENGINE.slice(0, ENGINE.indexOf(manifest.name)).includes(name);
  return isBelow ? undefined : "imports run one way: core, outbound, inbound, sendwell";
}
