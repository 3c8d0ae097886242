import { once } from "node:events";
import type { ConnectionState, UserFacingSocketConfig, WAMessage } from "baileys";
import {
  type ConnectContext,
  DeliveryError,
  type InboundEvent,
  type SourceContext,
} from "sendwell/channel-outbound";
import { findMessage } from "./archive.ts";
import { type Baileys, loadBaileys } from "./baileys.ts";
import { keepBeforeAcknowledging } from "./decryption.ts";
import { closeCodeOf, closeFailure, LOGGED_OUT } from "./errors.ts";
import { fromMessage, fromReceipt } from "./events.ts";
import { Journal } from "./journal.ts";
import { type Keys, loadKeys } from "./keys.ts";
import type { Settings, WhatsAppWebSocket } from "./options.ts";

/** One open connection. */
export interface Connection {
  baileys: Baileys;
  socket: WhatsAppWebSocket;
  /** Aborts when it ends. */
  ended: AbortSignal;
}

// Baileys logs to standard output, and some of its lines hold keys.
const SILENT: NonNullable<UserFacingSocketConfig["logger"]> = {
  level: "silent",
  child: () => SILENT,
  trace() {},
  debug() {},
  info() {},
  warn() {},
  error() {},
};

/** A device's one socket, which sending and receiving share. The core opens it again when it is lost. */
export class Link {
  readonly #settings: Settings;
  readonly #journal = new Journal();
  #connection: Connection | undefined;
  #source: SourceContext | undefined;
  /** Keeps what follows from the socket's events in their order. */
  #work: Promise<void> = Promise.resolve();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The connection, or a failure which says that nothing was sent. */
  open(): Connection {
    const connection = this.#connection;
    if (connection?.socket.ws.isOpen) return connection;
    throw new DeliveryError("WhatsApp is not connected", {
      kind: "transient",
      certainty: "not_sent",
      unreachable: true,
    });
  }

  /** Resolves when the keys are saved and the events are passed on. */
  settled(): Promise<void> {
    return this.#work;
  }

  async connect(ctx: ConnectContext): Promise<void> {
    const baileys = await loadBaileys();
    await this.#work;
    const keys = await loadKeys(baileys, ctx.state);
    ctx.signal.throwIfAborted();
    const socket = (this.#settings.makeSocket ?? baileys.makeWASocket)({
      auth: { creds: keys.creds, keys: keys.keys },
      logger: SILENT,
      emitOwnEvents: false,
      // A device that is online silences the phone's notifications.
      markOnlineOnConnect: false,
      syncFullHistory: false,
      getMessage: async ({ id }) =>
        (await findMessage(baileys, ctx.state, id ?? ""))?.message ?? undefined,
    });
    const connection = { baileys, socket, ended: ctx.signal };
    const opened = Promise.withResolvers<void>();
    ctx.signal.addEventListener("abort", () => {
      socket.end(undefined);
      opened.resolve();
    });
    socket.ev.on("creds.update", () => this.#then(keys.saveCreds, ctx.lost));
    socket.ev.on("connection.update", (update) => {
      if (update.connection === "open") opened.resolve();
      else this.#then(() => this.#onUpdate(update, keys), ctx.lost);
    });
    if (ctx.receiving) this.#watch(ctx, connection);
    await opened.promise;
    if (!ctx.signal.aborted) this.#connection = connection;
  }

  async listen(ctx: SourceContext): Promise<void> {
    this.#source = ctx;
    await this.#inOrder(() => this.#journal.drainInto(ctx));
    ctx.ready();
    if (!ctx.signal.aborted) await once(ctx.signal, "abort");
  }

  /** Throws if the connection is over. */
  async #onUpdate(update: Partial<ConnectionState>, keys: Keys): Promise<void> {
    const { qr, connection, lastDisconnect } = update;
    const { onQr } = this.#settings;
    if (qr && !onQr) {
      throw new DeliveryError("No device is linked. Set onQr, and scan the code that it is given", {
        kind: "auth",
        fatal: true,
      });
    }
    if (qr) onQr?.(qr);
    if (connection !== "close") return;
    if (closeCodeOf(lastDisconnect?.error) === LOGGED_OUT) await keys.erase();
    throw closeFailure(lastDisconnect?.error);
  }

  #watch(ctx: ConnectContext, connection: Connection): void {
    const { state } = ctx;
    const { ev } = connection.socket;
    const keep = (read: () => Promise<InboundEvent | undefined>): Promise<void> =>
      this.#inOrder(async () => {
        const event = await read();
        if (event) await this.#journal.keep(ctx, event);
      });
    // One unreadable message must not end the connection, and lose those behind it.
    const pass = (read: () => Promise<InboundEvent | undefined>): void =>
      void keep(read).catch((error) => this.#source?.report(error));

    const kept = new Set<string>();
    const nameOf = ({ key }: WAMessage): string => `${key.remoteJid}/${key.participant}/${key.id}`;
    keepBeforeAcknowledging(connection, (message) =>
      keep(async () => {
        const event = await fromMessage(connection, message);
        if (event) kept.add(nameOf(message));
        return event;
      }),
    );
    // What the phone hands over on request comes only this way.
    ev.on("messages.upsert", ({ messages }) => {
      for (const message of messages) {
        if (!kept.delete(nameOf(message))) pass(() => fromMessage(connection, message));
      }
    });
    ev.on("messages.update", (updates) => {
      const { SERVER_ACK } = connection.baileys.WAMessageStatus;
      for (const { key, update } of updates) {
        if ((update.status ?? 0) >= SERVER_ACK) pass(() => fromReceipt(state, key));
      }
    });
    ev.on("message-receipt.update", (receipts) => {
      for (const { key } of receipts) pass(() => fromReceipt(state, key));
    });
  }

  #then(step: () => Promise<void>, failed: (error: unknown) => void): void {
    this.#work = this.#work.then(step).catch(failed);
  }

  #inOrder(step: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => this.#then(() => step().then(resolve), reject));
  }
}
