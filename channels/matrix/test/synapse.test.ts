import { crashTest } from "@sendwell/testing/crash";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { openFile, sealFile } from "./fake/phone.ts";
import { leaveInDoubt } from "./setting.ts";
import { synapseFixture } from "./synapse/fixture.ts";

// Opt-in. The README says how to start the server.
const url = process.env.SENDWELL_SYNAPSE;
const BYTES = Buffer.from("A file");

describe.skipIf(!url).for([false, true])(
  "Synapse, encrypted: %s",
  { timeout: 120_000 },
  (encrypted) => {
    async function setUp() {
      const stage = await stageChannel(synapseFixture({ url, encrypted }));
      return { ...stage, ...stage.fake, heard: () => stage.turns.map(({ body }) => body?.text) };
    }

    it("accepts an invitation, and answers what followed it and nothing older", async () => {
      const { person, bot, direct, start, until, texts } = await setUp();
      const options = { onMessage: ({ message }) => `Re: **${message.body.text}**` };
      await (await start(options)).stop();
      const id = await person.createRoom([], encrypted);
      await person.client.sendTextMessage(id, "Before");
      await person.client.invite(id, bot.userId);
      await until(() => expect(person.client.getRoom(id).getMember(bot.userId)).toBeTruthy());
      if (encrypted) await person.knowsDeviceOf(bot.userId);
      await person.client.sendTextMessage(id, "After");
      await start(options);
      await until(async () => expect(await texts({ id })).toEqual(["Re: After"]));
      expect(await texts(direct)).toEqual([]);
    });

    it("exchanges files in a thread", async () => {
      const { person, bot, direct, start, until, shown } = await setUp();
      const { client } = person;
      const { event_id: root } = await client.sendTextMessage(direct.id, "A topic");
      await start({
        onMessage: async ({ message, download }) =>
          message.attachments && {
            media: { data: await download(message.attachments[0]), filename: "back.txt" },
          },
      });
      if (encrypted) await person.knowsDeviceOf(bot.userId);
      const sealed = sealFile(BYTES);
      const { content_uri } = await client.uploadContent(
        Buffer.from(encrypted ? sealed.bytes : BYTES),
      );
      const place = encrypted
        ? { file: { ...sealed.secret, url: content_uri } }
        : { url: content_uri };
      await client.sendMessage(direct.id, root, { msgtype: "m.file", body: "a.txt", ...place });
      await until(async () => expect(await shown(direct)).toHaveLength(1));

      const [{ id, raw }] = await shown(direct);
      const address = (encrypted ? raw.file.url : raw.url).replace(
        "mxc://",
        `${url}/_matrix/client/v1/media/download/`,
      );
      const headers = { authorization: `Bearer ${client.getAccessToken()}` };
      const bytes = await (await fetch(address, { headers })).bytes();
      expect(Buffer.from(encrypted ? openFile(bytes, raw.file) : bytes)).toEqual(BYTES);
      const { content } = await client.fetchRoomEvent(direct.id, id);
      expect(content["m.relates_to"]).toMatchObject({ rel_type: "m.thread", event_id: root });
    });

    it("takes the largest edit, reactions and a delete", async () => {
      const { person, at, group, start, texts } = await setUp();
      const bot = await start();
      const { receipt } = await bot.send({ ...at(group), text: "Short" });
      const edit = await bot.edit(receipt, { text: "**界**界 ".repeat(3000) });
      expect((await texts(group)).join("").match(/界/g)).toHaveLength(6000);
      for (const emoji of ["👍", "👍", "🎉"])
        expect((await bot.react(receipt, emoji)).status).toBe("sent");
      await bot.react(receipt, "👍", { remove: true });
      const { chunk } = await person.client.fetchRelations(
        group.id,
        receipt.primaryPlatformMessageId,
        "m.annotation",
        null,
      );
      expect(chunk.map(({ content }) => content["m.relates_to"].key)).toEqual(["🎉"]);
      await bot.delete(edit.receipt);
      expect(await texts(group)).toEqual([]);
      const late = await bot.edit(receipt, { text: "Too late" });
      expect(late).toMatchObject({ status: "failed", failure: { kind: "not_found" } });
    });

    it("fills the gap after downtime", async () => {
      const { probe, group, start, until, heard, written } = await setUp();
      await (await start({ onMessage: () => {} })).stop();
      for (let count = 0; count < 70; count++) {
        await probe.say(group, { text: String(count), addressed: count % 30 === 0 });
      }
      await written();
      await start({ onMessage: () => {} });
      await until(() => expect(heard()).toEqual(["0", "30", "60"]));
    });

    it.for([
      ["accept_then_reset", 0],
      ["accept_then_reset", 3_600_000],
      ["server_error", 3_600_000],
    ])("shows a message once after %s and %i ms", async ([fault, afterMs]) => {
      const setting = await setUp();
      await (await leaveInDoubt(setting, fault))("sent", { afterMs });
      expect(await setting.texts(setting.group)).toEqual(["Once"]);
    });

    it.runIf(encrypted)("signs its own device", async () => {
      const { person, bot, start, until } = await setUp();
      await start({ onMessage: () => {} });
      const status = () =>
        person.client.getCrypto().getDeviceVerificationStatus(bot.userId, bot.deviceId);
      await until(async () => expect((await status())?.signedByOwner).toBe(true));
    });

    it("loses and repeats nothing when killed", { timeout: 0 }, async () => {
      const fixture = new URL("./synapse/fixture.ts", import.meta.url);
      await crashTest({ fixture, setup: { url, encrypted }, streaming: true, kills: 5 });
    });
  },
);
