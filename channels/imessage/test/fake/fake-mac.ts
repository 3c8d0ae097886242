import { randomUUID } from "node:crypto";
import { createServer, type Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { FakePlatform, RpcRefusal, serveRpc } from "@sendwell/testing";
import type { Clock } from "sendwell";
import { ChatDb } from "./chat-db.ts";
import * as imsg from "./methods.ts";

const NAME = "Robo";
const OPERATIONS: Record<string, "edit" | "delete" | "react"> = {
  "message.edit": "edit",
  "message.unsend": "delete",
  tapback: "react",
};

/** `bridge` and `plain` are a current imsg with and without its bridge. `old` is 0.9. */
export type Build = "bridge" | "plain" | "old";

/** A Mac with Messages. Each connection to it is one `imsg rpc` child. */
export async function startFakeMac({ clock, build }: { clock: Clock; build: Build }) {
  const platform = new FakePlatform({ clock, messageId: () => randomUUID().toUpperCase() });
  const mac = { ledger: platform.ledger, db: new ChatDb(), chats: new Set<string>() };
  const control = {
    build,
    bufferLimit: 256,
    staysInFlight: false,
    children: 0,
    scanned: new Set<number>(),
    hasSeenKeys: false,
  };
  const { db } = mac;

  function serveChild(socket: Socket): void {
    control.children++;
    let lane: Promise<unknown> = Promise.resolve();
    let isPoisoned = false;

    function subscribe({ since_rowid: since = 0, start = "" }: imsg.Params): object {
      const backlog = db.rows.length;
      let buffered = 0;
      const stop = db.watch(since, (row) => {
        control.scanned.add(row.id);
        if (row.created_at < start) return true;
        const isFull = row.id <= backlog && ++buffered > control.bufferLimit;
        if (isFull) notify("watch.overflow", { subscription: 1, resume_after_rowid: row.id - 1 });
        else notify("message", { subscription: 1, message: row });
        return !isFull;
      });
      socket.on("close", stop);
      return { subscription: 1 };
    }

    function change(method: string, params: imsg.Params): unknown {
      const conversationId = params.to ?? params.chat_identifier ?? params.chat_guid;
      if (!conversationId) throw imsg.invalid("to is required");
      if (isPoisoned) throw imsg.undelivered(-32004, "still_in_flight", "Mutation lane is blocked");
      if (method === "typing") {
        if (params.typing) mac.ledger.signal(conversationId, "typing");
        return { ok: true };
      }
      const accept = () => {
        if (control.hasSeenKeys && params.attempt_id)
          imsg.mutate(mac, method, params, conversationId);
        const result = imsg.mutate(mac, method, params, conversationId);
        [isPoisoned, control.staysInFlight] = [control.staysInFlight, false];
        if (isPoisoned) throw imsg.undelivered(-32001, "still_in_flight", "Timed out");
        return result;
      };
      const operation = OPERATIONS[method] ?? "send";
      return platform.faults.run<unknown>({ operation, conversationId }, accept, {
        serverError: () => Promise.reject(imsg.undelivered(-32001, "may_have_completed", "Lost")),
        reset: () => void socket.destroy(),
      });
    }

    const notify = serveRpc<imsg.Params>(socket, (method, params) => {
      platform.requestCount++;
      const isOld = control.build === "old";
      const ready = control.build === "bridge";
      const methods = Object.keys(imsg.KEYS).filter(
        (name) => ready || !imsg.BRIDGE_METHODS.includes(name),
      );
      if (!(method in imsg.KEYS) || (isOld && imsg.NEW_METHODS.includes(method))) {
        throw new RpcRefusal(-32601, "Method not found");
      }
      const stray = Object.keys(params).find((key) => !imsg.KEYS[method]?.split(" ").includes(key));
      if (stray && !isOld) throw imsg.invalid(`unknown key ${stray}`);
      if (!methods.includes(method) || (params.transport === "bridge" && !ready)) {
        throw imsg.undelivered(-32603, "not_started", "The bridge is not started");
      }
      if (method === "status") return { bridge: { ready }, methods };
      if (method === "watch.subscribe") return subscribe(params);
      if (method === "chats.list") return { chats: db.chats().slice(0, params.limit ?? 20) };
      if (method === "messages.history") return { messages: db.history(params) };
      if (method === "messages.after") {
        return { messages: db.rows.slice(params.since_rowid).slice(0, params.limit) };
      }
      if (method === "message.send_status") {
        const isKnown = db.rows.some(({ guid }) => guid === params.guid);
        return { send_state: isKnown ? "sent" : "pending", status_fields: isKnown ? {} : null };
      }
      // Changes run one at a time, and die with their child.
      const done = lane.then(() => socket.destroyed || change(method, params));
      lane = done.catch(() => {});
      return done;
    });
  }

  const { port } = await platform.listen(createServer(serveChild));
  const probe = platform.probe({
    speakers: ["person", "self"],
    attachments: true,
    faults: ["refuse", "server_error", "accept_then_hang", "accept_then_reset"],
    conversation(kind, serial) {
      if (kind === "thread") return undefined;
      const id = kind === "direct" ? `+${15550200000 + serial}` : `iMessage;+;chat${serial}`;
      mac.chats.add(id);
      return { id };
    },
    deliver(message, { addressed, conversation }) {
      const isNamed = addressed && conversation.kind === "group";
      db.add(message, isNamed && message.text !== "" ? { text: `${NAME}, ${message.text}` } : {});
    },
  });
  const program = fileURLToPath(new URL("./imsg.mjs", import.meta.url));
  const options = { command: [process.execPath, program, String(port)], names: [NAME] };
  return { probe, options, db, control, stop: () => platform.stop().finally(() => db.remove()) };
}
