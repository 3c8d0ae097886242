// Compares docs/channels.md with what the adapters declare. `--update` rewrites it.
import { existsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type ChannelMessageAdapter, systemClock } from "@sendwell/core";
import { createPatch } from "diff";
import { loadFixture } from "../packages/testing/src/crash/options.ts";
import { conclude, publishedPackages, ROOT, readText } from "./workspace.ts";

const PAGE = "docs/channels.md";
const TABLE = /^\| channel \|.*\n(?:\|.*\n)*/m;
const FLAGS = ["media", "poll", "payload", "silent", "replyTo", "nativeQuote", "thread"] as const;
const UNITS = { utf16: "UTF-16 units", codepoints: "characters", bytes: "bytes" };
const SPANS = { d: 86_400_000, h: 3_600_000, min: 60_000, s: 1000 };

async function adapterIn(folder: string): Promise<ChannelMessageAdapter> {
  const paths = ["test", "src"].map((room) => join(ROOT, folder, room, "fixture.ts"));
  const path = paths.find((one) => existsSync(one));
  if (!path) throw new Error(`${folder} has no test/fixture.ts.`);
  const fixture = await loadFixture({ url: pathToFileURL(path).href });
  const platform = await fixture.start({ clock: systemClock });
  await platform.stop();
  return fixture.createAdapter(platform.options);
}

function inDoubt({ unknownSend, send }: ChannelMessageAdapter): string {
  const windowMs = unknownSend?.nativeKeyWindowMs;
  const rungs = [
    windowMs && `key (${duration(windowMs)})`,
    send.reconcileUnknownSend && "look-up",
    unknownSend?.atLeastOnce?.length && "repeat replies",
  ];
  return list(rungs, "hold");
}

function duration(ms: number): string {
  if (ms >= 365 * SPANS.d) return "lasting";
  const [unit, size] = Object.entries(SPANS).find(([, span]) => ms % span === 0) ?? ["ms", 1];
  return `${ms / size} ${unit}`;
}

function list(items: readonly unknown[], none = "–"): string {
  return items.filter(Boolean).join(", ") || none;
}

async function rowOf(folder: string): Promise<string[]> {
  const adapter = await adapterIn(folder);
  const { capabilities, send, live, render } = adapter;
  const limit = render?.text?.limit;
  return [
    `[${basename(folder)}](../${folder}/README.md)`,
    inDoubt(adapter),
    list(FLAGS.filter((flag) => capabilities[flag])),
    list((["edit", "delete", "react"] as const).filter((operation) => send[operation])),
    list(live?.modes ?? []),
    limit ? `${limit.size.toLocaleString("en")} ${UNITS[limit.unit]}` : "–",
  ];
}

const head = ["channel", "in doubt", "flags", "changes", "previews", "text in one message"];
const rows = [head, head.map(() => "---")];
for (const { folder } of publishedPackages()) {
  if (folder.startsWith("channels/")) rows.push(await rowOf(folder));
}
const approved = readText(PAGE);
if (!TABLE.test(approved)) throw new Error(`${PAGE} has no table of channels.`);
const current = approved.replace(TABLE, rows.map((row) => `| ${row.join(" | ")} |\n`).join(""));
const isUpdate = process.argv.includes("--update");
if (isUpdate) writeFileSync(join(ROOT, PAGE), current);
conclude(
  isUpdate || current === approved
    ? []
    : [createPatch(PAGE, approved, current), "Run ./dev channel-table --update."],
  `The table matches ${rows.length - 2} channels.`,
);
