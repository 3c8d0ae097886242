import { FakePlatform, type HeldMessage } from "@sendwell/testing";
import { nsecEncode } from "nostr-tools/nip19";
import type { Clock } from "sendwell/channel-outbound";
import { decryptFile, encryptFile, Person, tagOf } from "./person.ts";
import { createRelay, type RelayOptions } from "./relay.ts";

const OPERATIONS = { 5: "delete", 7: "react" };

export type NetworkOptions = Pick<RelayOptions, "auth" | "cap"> & { nip04?: boolean };

/** Real relays with faults before them, a file host, and people whose apps fill the ledger. */
export async function startNetwork(clock: Clock, setup: NetworkOptions) {
  const platform = new FakePlatform({ clock });
  const { ledger, faults } = platform;
  const bot = new Person(clock);
  const people = new Map<string, Person>();
  const files = new Map<string, Uint8Array>();
  const reactions = new Map<string, () => void>();
  // Only the outer id counts, so a message that is wrapped again shows as a duplicate.
  const shown = new Set<string>();
  const relays = [];

  function show(letter, conversationId: string): void {
    const subject = ledger.find(tagOf(letter, "e"), conversationId);
    if (letter.kind === 5) {
      if (subject) ledger.delete(subject);
      reactions.get(tagOf(letter, "e"))?.();
    } else if (letter.kind === 7) {
      ledger.react(subject, letter.content);
      reactions.set(letter.id, () => ledger.react(subject, letter.content, true));
    } else {
      const media =
        letter.kind === 15 ? [decryptFile(letter, files.get(letter.content))] : undefined;
      const text = media ? "" : letter.content;
      ledger.add({
        id: letter.id,
        conversationId,
        text,
        media,
        replyToId: tagOf(letter, "e"),
        raw: letter,
      });
    }
  }

  async function serveFile(request: Request): Promise<Response> {
    if (request.method === "PUT") files.set(request.url, await request.bytes());
    return new Response(files.get(request.url), { status: files.has(request.url) ? 200 : 404 });
  }

  /** Adds a relay. While its `refusal` is set, it gives that answer to every message for a person. */
  async function addRelay(options: Pick<RelayOptions, "auth" | "cap"> = {}) {
    const onPublish: RelayOptions["onPublish"] = async (event, accept, socket) => {
      platform.requestCount++;
      const person = people.get(tagOf(event, "p"));
      if (!person) return accept(socket);
      const letter = person.read(event);
      const answer = (isStored: boolean, words = "") =>
        socket.send(JSON.stringify(["OK", event.id, isStored, words]));
      if (added.refusal) return answer(false, added.refusal);
      const store = async () => {
        const said = [];
        const { success } = await accept({ readyState: 1, send: (frame) => said.push(frame) });
        if (success && !shown.has(event.id)) show(letter, person.pubkey);
        if (success) shown.add(event.id);
        return () => socket.send(said[0]);
      };
      const operation = {
        operation: OPERATIONS[letter.kind] ?? "send",
        conversationId: person.pubkey,
      };
      const respond = await faults.run(operation, store, {
        rateLimited: () => () => answer(false, "rate-limited: slow down"),
        serverError: () => () => answer(false, "error: could not save"),
        reset: () => () => socket.terminate(),
      });
      respond();
    };
    const relay = await createRelay({ ...options, onPublish });
    const { port } = await platform.serve(serveFile, { upgrade: relay.upgrade });
    const added = { ...relay, url: `ws://127.0.0.1:${port}`, refusal: undefined };
    relays.push(added);
    return added;
  }

  const home = await addRelay(setup);
  const fileHost = home.url.replace("ws", "http");

  /** Makes a person, who lists these relays as their inbox. */
  async function addPerson(inbox: string[] = [home.url]): Promise<Person> {
    const person = new Person(clock);
    people.set(person.pubkey, person);
    if (inbox.length > 0)
      await home.take(
        person.sign(
          10050,
          "",
          inbox.map((url) => ["relay", url]),
        ),
      );
    return person;
  }

  async function deliver({ conversationId, from, text, media }: HeldMessage): Promise<void> {
    const person = people.get(conversationId);
    if (from === "self")
      return home.take(bot.wrap(bot.pubkey, bot.draft(14, text, [["p", person.pubkey]])));
    const author = from === "bot" ? new Person(clock) : person;
    if (from === "bot") await home.take(author.sign(0, JSON.stringify({ bot: true })));
    await home.take(author.write(bot.pubkey, text));
    for (const { data, tags } of media?.map(encryptFile) ?? []) {
      const url = `${fileHost}/${files.size}`;
      files.set(url, data);
      await home.take(author.wrap(bot.pubkey, author.draft(15, url, [["p", bot.pubkey], ...tags])));
    }
  }

  const probe = platform.probe({
    async conversation(kind) {
      if (kind !== "direct") return undefined;
      const person = await addPerson();
      // With `nip04`, every other person has an older app.
      person.usesNip04 = setup.nip04 === true && people.size % 2 === 0;
      return { id: person.pubkey };
    },
    deliver,
    attachments: true,
  });

  async function stop(): Promise<void> {
    await platform.stop();
    await Promise.all(relays.map((relay) => relay.close()));
  }

  const options = {
    privateKey: nsecEncode(bot.secret),
    relays: [home.url],
    allowPrivateUrls: true,
    fileHost,
  };
  return { probe, options, stop, bot, home, people, files, addRelay, addPerson };
}
