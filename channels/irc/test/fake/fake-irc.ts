import { createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { FakePlatform, type HeldMessage } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import { Connection, HISTORY_PAGE, LOGIN } from "./connection.ts";
import { type Command, parseCommand, type Tags, visibleText } from "./lines.ts";

const NICK = "helper";
const CHANNELS = ["#room1", "#room2", "#room3", "#room4"];
const ORIGIN_TAG = "+sendwell/origin";

/** A modern server with history, as Ergo is, or with `bare` one that knows no IRCv3. */
export async function startFakeIrc({ clock, bare = false }: { clock: Clock; bare?: boolean }) {
  const platform = new FakePlatform({ clock, messageId: (serial) => `id${serial}` });
  const { ledger, faults } = platform;
  const connections = new Set<Connection>();
  const online = new Set<string>();
  /** Numerics with which a channel or nick refuses the bot, by `VERB target`. */
  const refusals = new Map<string, string>();
  /** More `005` tokens, for the connections that follow. */
  const features: string[] = [];
  const commands: Command[] = [];
  const wire = new Map<HeldMessage, { rest: string; tags: Tags }>();

  function tagsOf({ id, at }: Pick<HeldMessage, "id" | "at">, tags: Tags): Tags {
    return { msgid: id, time: new Date(at).toISOString(), ...tags };
  }

  /** Passes a line on to the bot, if it is there to hear it. */
  function relay(place: string, rest: string, tags: Tags = {}): void {
    for (const one of connections) {
      const hears = place.startsWith("#") ? one.channels.has(place) : one.isRegistered;
      if (hears) one.write(rest, tags);
    }
  }

  function deliver(message: HeldMessage, { addressed }): void {
    const { conversationId: place, from, text, hidden } = message;
    const isChannel = place.startsWith("#");
    const nick = from === "self" ? NICK : isChannel ? from : place;
    const said = isChannel && addressed ? `${NICK}: ${text}` : text;
    const rest = `:${nick}!u@example.test PRIVMSG ${isChannel ? place : NICK} :${said}`;
    const bot = from === "bot" ? "" : undefined;
    const tags = tagsOf(message, { bot, account: message.senderId, [ORIGIN_TAG]: hidden });
    wire.set(message, { rest, tags });
    relay(place, rest, tags);
  }

  function privmsg(from: Connection, place: string, { tags, params }: Command): void {
    const rest = `:${from.mask} PRIVMSG ${params[0]} :${params[1]}`;
    const relayed = Buffer.from(rest).subarray(0, 510).toString();
    const message = ledger.add({
      conversationId: place,
      text: visibleText(relayed.slice(relayed.indexOf(" :") + 2)),
      replyToId: tags["+reply"],
      hidden: tags[ORIGIN_TAG],
    });
    wire.set(message, { rest, tags: tagsOf(message, tags) });
    if (from.caps.includes("echo-message")) from.write(rest, tagsOf(message, tags));
  }

  function change(from: Connection, place: string, { verb, tags, params }: Command): void {
    const message = ledger.find(verb === "REDACT" ? params[1] : tags["+reply"], place);
    const emoji = tags["+draft/react"] ?? tags["+draft/unreact"];
    if (verb === "TAGMSG") message && ledger.react(message, emoji, !tags["+draft/react"]);
    else if (message) ledger.delete(message);
    else from.write(`:fake.test FAIL REDACT UNKNOWN_MSGID ${place} ${params[1]} :No such message`);
  }

  function visible(from: Connection, command: Command): Promise<void> {
    const place = command.params[0].toLowerCase();
    const operation = { PRIVMSG: "send", REDACT: "delete", TAGMSG: "react" }[command.verb];
    const accept = () => {
      const isMember = from.channels.has(place);
      const absent = place.startsWith("#") ? !isMember && "404" : !online.has(place) && "401";
      const numeric = refusals.get(`${command.verb} ${place}`) ?? absent;
      if (numeric) from.reply(numeric, `${place} :Cannot send`);
      else (command.verb === "PRIVMSG" ? privmsg : change)(from, place, command);
    };
    return faults.run({ operation, conversationId: place }, accept, {
      rateLimited: (waitMs) =>
        from.reply("439", `${place} :Too fast. Please wait ${Math.ceil(waitMs / 1000)} seconds`),
      reset: () => void from.socket.resetAndDestroy(),
    });
  }

  function history(to: Connection, [what, first, second, count]: string[]): void {
    const since = Date.parse((what === "TARGETS" ? first : second).replace("timestamp=", ""));
    const limit = Math.min(Number(count), HISTORY_PAGE);
    const isById = second.startsWith("msgid=") && features.includes("MSGREFTYPES=timestamp");
    const code = isById ? "INVALID_MSGREFTYPE" : refusals.get(`CHATHISTORY ${first}`);
    if (code) {
      to.write(`:fake.test FAIL CHATHISTORY ${code} ${what} ${first} :No history`);
      return;
    }
    if (what === "TARGETS") {
      to.write(":fake.test BATCH +h draft/chathistory-targets");
      const latest = new Map(ledger.history().map((one) => [one.conversationId, one.at]));
      const places = [...latest].filter(([, at]) => at > since).sort((a, b) => a[1] - b[1]);
      for (const [place, at] of places.slice(0, limit)) {
        const time = new Date(at).toISOString();
        to.write(`:fake.test CHATHISTORY TARGETS ${place} ${time}`, { batch: "h" });
      }
    } else {
      to.write(`:fake.test BATCH +h chathistory ${first}`);
      const all = ledger.history(first);
      const later = Number.isNaN(since)
        ? all.slice(all.findIndex(({ id }) => second === `msgid=${id}`) + 1)
        : all.filter(({ at }) => at > since);
      for (const { rest, tags } of later.slice(0, limit).map((one) => wire.get(one))) {
        to.write(rest, { ...tags, batch: "h" });
      }
      if (to.channels.has(first) && later.length < limit) {
        const joined = { id: `joined${commands.length}`, at: clock.now() };
        const retold = `:HistServ!HistServ@localhost PRIVMSG ${first} :${NICK} joined the channel`;
        to.write(retold, tagsOf(joined, { batch: "h" }));
      }
    }
    to.write(":fake.test BATCH -h");
  }

  function join(from: Connection, channel: string) {
    const numeric = refusals.get(`JOIN ${channel}`);
    if (numeric) return from.reply(numeric, `${channel} :Cannot join channel`);
    from.channels.add(channel);
    from.write(`:${from.mask} JOIN ${channel}`);
  }

  function handle(from: Connection, command: Command): unknown {
    const { verb, params } = command;
    const isTaken = (nick) => [...connections].some((one) => one.nick === nick) || online.has(nick);
    if (verb === "QUIT") return from.socket.destroy();
    if (!from.isRegistered) return from.register(command, isTaken);
    if (verb === "PING") return from.write(`:fake.test PONG fake.test :${params[0]}`);
    if (verb === "JOIN") return join(from, params[0].toLowerCase());
    if (verb === "PRIVMSG") return visible(from, command);
    if (!bare && (verb === "REDACT" || verb === "TAGMSG")) return visible(from, command);
    if (!bare && verb === "CHATHISTORY") return history(from, params);
    if (verb !== "MODE") return from.reply("421", `${verb} :Unknown command`);
  }

  function serve(socket: Socket): void {
    const connection = new Connection(socket, bare, features);
    connections.add(connection);
    socket.on("close", () => connections.delete(connection));
    // A server deals with one client's commands in order.
    let previous: Promise<unknown> = Promise.resolve();
    createInterface({ input: socket, crlfDelay: Infinity })
      .on("error", () => {})
      .on("line", (line) => {
        const command = parseCommand(line);
        platform.requestCount++;
        commands.push(command);
        previous = previous.then(() => socket.destroyed || handle(connection, command));
      });
  }

  const { port, dropConnections } = await platform.listen(createServer({ noDelay: true }, serve));
  let groups = 0;
  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind === "group") return { id: CHANNELS[groups++ % CHANNELS.length] };
      online.add(`person${serial}`);
      return kind === "direct" ? { id: `person${serial}` } : undefined;
    },
    deliver,
    speakers: bare ? ["person", "self"] : undefined,
    faults: ["refuse", "rate_limit", "accept_then_hang", "accept_then_reset"],
  });
  const sasl = bare ? undefined : LOGIN;
  const options = { host: "127.0.0.1", port, tls: false, nick: NICK, channels: CHANNELS, sasl };
  return {
    probe,
    options,
    stop: platform.stop,
    commands,
    refusals,
    features,
    online,
    relay,
    dropConnections,
  };
}
