import { expect, it } from "vitest";
import { setUp } from "./setting.ts";

/** A turn whose progress shows, and which then ends with what `finish` gives. */
async function afterPreview(finish) {
  const { fake, probe, group, listen, until, texts } = await setUp();
  const earlier = await probe.say(group, { text: "Earlier", addressed: false });
  const previewed = Promise.withResolvers();
  await listen({
    async onMessage({ progress }) {
      progress("Working");
      await previewed.promise;
      return finish(earlier);
    },
  });
  const question = await probe.say(group, { text: "Go" });
  await until(async () => expect((await texts(group)).join()).toContain("Working"), 100);
  previewed.resolve();
  await until(
    async () => expect(await texts(group)).toEqual([expect.not.stringContaining("Working")]),
    200,
  );
  const ours = fake.platform.ledger.history(group.id).filter(({ from }) => from === "self");
  return { ours, question, earlier };
}

it("edits the preview into the answer, which still quotes the question", async () => {
  const { ours, question } = await afterPreview(() => "Done");
  expect(ours).toMatchObject([{ text: "Done", replyToId: question.id }]);
});

it("cancels the preview for an answer with a file", async () => {
  const media = { data: new Uint8Array(3), filename: "a.bin" };
  const { ours } = await afterPreview(() => ({ text: "Done", media }));
  expect(ours).toMatchObject([{ deleted: true }, { text: "Done", media: [{ filename: "a.bin" }] }]);
});

it("cancels the preview for an answer to another message", async () => {
  const { ours, earlier } = await afterPreview(({ id }) => ({ text: "Done", replyTo: id }));
  expect(ours).toMatchObject([{ deleted: true }, { text: "Done", replyToId: earlier.id }]);
});

it("cancels the preview for a failure notice", async () => {
  const { ours } = await afterPreview(() => Promise.reject(new Error("Broken")));
  expect(ours[0].deleted).toBe(true);
  expect(ours.at(-1).earlierTexts).toEqual([]);
});
