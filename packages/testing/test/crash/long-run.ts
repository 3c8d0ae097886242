// `./dev crash`: runs the channels' own crash tests with more kills, and prints each tally.
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { basename, dirname } from "node:path";
import { parseArgs } from "node:util";
import { wholeNumber } from "../../src/crash/options.ts";

const USAGE = "Usage: ./dev crash [channel...] [--kills N] [--seed N]";

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { kills: { type: "string", default: "50" }, seed: { type: "string" } },
  });
  const known = globSync("channels/*/test/crash.test.ts")
    .map((file) => basename(dirname(dirname(file))))
    .sort();
  const channels = positionals.map((name) => basename(name.trim()));
  const stray = channels.find((name) => !known.includes(name));
  if (stray) throw new Error(`"${stray}" has no crash test. These do: ${known.join(", ")}.`);
  return {
    files: (channels.length > 0 ? channels : known).map(
      (name) => `channels/${name}/test/crash.test.ts`,
    ),
    env: {
      SENDWELL_CRASH_KILLS: String(wholeNumber("--kills", values.kills, 1)),
      ...(values.seed && { SENDWELL_CRASH_SEED: String(wholeNumber("--seed", values.seed, 0)) }),
    },
  };
}

try {
  const { files, env } = readArguments();
  const flags = ["--no-file-parallelism", "--reporter=dot"];
  const { status, error } = spawnSync("vitest", ["run", ...flags, ...files], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
