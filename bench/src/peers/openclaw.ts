// Run as a process of its own, because OpenClaw keeps its state under HOME. Prints its figures as JSON.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, type Subject } from "../measure.ts";
import { plainText } from "../texts.ts";
import { loadPeer } from "./install.ts";

const PLUGIN = `let lastId = 0;
const plugin = {
  id: "instant",
  meta: { id: "instant", label: "Instant", selectionLabel: "Instant", docsPath: "/", blurb: "Instant" },
  capabilities: { chatTypes: ["direct"] },
  config: { listAccountIds: () => ["default"], resolveAccount: () => ({ accountId: "default" }) },
  outbound: { deliveryMode: "direct", sendText: async () => ({ channel: "instant", messageId: String(++lastId) }) },
};
export default { id: "instant", name: "Instant", register: (api) => api.registerChannel({ plugin }) };`;

async function openClaw(folder: string): Promise<Subject> {
  const plugin = join(folder, "instant");
  const write = (name: string, content: object): void =>
    writeFileSync(join(plugin, name), JSON.stringify(content));
  mkdirSync(plugin);
  writeFileSync(join(plugin, "index.js"), PLUGIN);
  write("package.json", {
    name: "instant",
    version: "1.0.0",
    type: "module",
    openclaw: { extensions: ["./index.js"], channel: { id: "instant", label: "Instant" } },
  });
  write("openclaw.plugin.json", {
    id: "instant",
    channels: ["instant"],
    configSchema: { type: "object" },
  });
  Object.assign(process.env, { HOME: folder, OPENCLAW_STATE_DIR: join(folder, "state") });
  const cfg = {
    plugins: {
      load: { paths: [plugin] },
      allow: ["instant"],
      entries: { instant: { enabled: true } },
    },
    channels: { instant: { enabled: true } },
  };
  const { sendDurableMessageBatch } = await loadPeer<{
    sendDurableMessageBatch(params: object): Promise<{ status: string; error?: unknown }>;
  }>("openclaw/plugin-sdk/channel-outbound");
  return {
    async run(to, sequence) {
      const payloads = [{ text: plainText(sequence) }];
      const result = await sendDurableMessageBatch({
        cfg,
        channel: "instant",
        to: `c${to}`,
        payloads,
        durability: "required",
      });
      if (result.status !== "sent")
        throw new Error(`OpenClaw answered ${result.status}`, { cause: result.error });
    },
    close: async () => {},
  };
}

const { figures } = await compare(Number(process.argv[2]), { figures: openClaw });
console.log(JSON.stringify(figures));
process.exit(0);
