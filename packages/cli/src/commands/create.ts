import { relative, resolve } from "node:path";
import { Command } from "commander";
import type { GlobalOptions } from "../arguments.ts";
import { channelRenamer } from "../create/names.ts";
import { missingTarballs, tarballFolder } from "../create/tarballs.ts";
import { type ProjectFiles, readTemplate, writeProject } from "../create/template.ts";
import { Refusal } from "../exit.ts";
import { print, printJson } from "../terminal/output.ts";

export function createCommand(): Command {
  // Subcommands take their settings when they are made, which is before this one gets the program's.
  const create = new Command("create").description("start a bot or an adapter").exitOverride();
  create
    .command("bot")
    .description("a bot with a test, which runs in the terminal before it has an account")
    .argument("[dir]", "its folder", "my-bot")
    .action((dir: string, _: unknown, command: Command) => {
      generate(dir, readTemplate("bot"), "npm run chat", command.optsWithGlobals());
    });
  create
    .command("channel")
    .description("an adapter, a fake of its platform and passing proofs")
    .argument("<name>", "the channel's id, such as my-chat")
    .argument("[dir]", "its folder (default: the name)")
    .action((name: string, dir: string | undefined, _: unknown, command: Command) => {
      const files = readTemplate("channel", channelRenamer(name.trim()));
      generate(dir ?? name, files, "npm test", command.optsWithGlobals());
    });
  return create;
}

function generate(dir: string, files: ProjectFiles, first: string, options: GlobalOptions): void {
  if (dir.trim() === "" || /\p{Cc}/u.test(dir.trim())) {
    throw new Refusal(
      `${JSON.stringify(dir)} cannot name a folder. For the current one, give a dot.`,
    );
  }
  const folder = resolve(dir.trim());
  writeProject(folder, files);
  if (options.json) printJson({ folder, files: [...files.keys()] });
  else printNextSteps(folder, files.get("package.json") ?? "", first);
}

function printNextSteps(folder: string, manifest: string, first: string): void {
  const way = relative(".", folder);
  const tarballs = tarballFolder();
  const install = tarballs ? installFrom(relative(folder, tarballs), manifest) : "npm install";
  const steps = [...(way ? [`cd ${forShell(way)}`] : []), install, first];
  print(`Created ${folder}. Its README.md says what to change. To try it:\n`);
  for (const step of steps) print(`  ${step}`);
  const missing = tarballs ? missingTarballs(tarballs, manifest) : [];
  if (missing.length > 0) print(`\nFirst pack these into ${tarballs}: ${missing.join(" ")}`);
}

function installFrom(tarballs: string, manifest: string): string {
  // Local paths must stay out of a package that will be published.
  const flag = JSON.parse(manifest).private ? "" : " --no-save";
  // Without a leading dot, npm would take `vendor/a.tgz` for a repository.
  const folder = tarballs.startsWith("..") ? tarballs : `./${tarballs}`.replace(/\/$/, "");
  return `npm install${flag} ${forShell(folder)}/*.tgz`;
}

function forShell(path: string): string {
  const safe = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./\\-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
}
