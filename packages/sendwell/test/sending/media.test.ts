import { once } from "node:events";
import { truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  isPrivateAddress,
  publicLookup,
} from "../../../channel-outbound/src/compose/address-guard.ts";
import { altered, createWorld, file, startWorld } from "./world.ts";

async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  const served = { server, connections: 0, url: "" };
  server.on("connection", () => served.connections++);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  served.url = `http://127.0.0.1:${server.address().port}`;
  return served;
}

async function startWithRules(media, options = {}) {
  const w = createWorld();
  return w.start({ channels: [altered(w.qa.channel(), { render: { media } })], ...options });
}

describe("files", () => {
  test("bytes are copied at the call", async () => {
    const w = await startWorld();
    const data = Buffer.from("original");
    const stored = w.enqueue({ media: { data, filename: "a.txt" } });
    data.fill("x");
    await w.outcome(stored);
    expect(String(w.qa.messages()[0].media[0].bytes)).toBe("original");
  });

  test.each([
    ["Photo 1.JPG", { filename: "Photo 1.JPG", kind: "image", mimeType: "image/jpeg" }],
    ["résumé", { filename: "résumé", kind: "file", mimeType: "application/octet-stream" }],
    ['../a"\r\n.mp3', { filename: "a___.mp3", kind: "audio" }],
  ])("%j is described safely", async (name, description) => {
    const w = await startWorld();
    await w.send({ media: file(name) });
    expect(w.qa.messages()[0].media).toMatchObject([description]);
  });

  test.each([
    ["missing", "media_unavailable", () => {}],
    ["", "media_unavailable", () => {}],
    ["empty", "invalid_message", (path) => writeFileSync(path, "")],
    ["huge", "too_large", (path) => [writeFileSync(path, ""), truncateSync(path, 101 * 2 ** 20)]],
  ])("the path %j is refused as %s, and its lane goes on", async (name, code, make) => {
    const w = await startWorld();
    const path = join(w.folder, name);
    make(path);
    const [refused] = await Promise.allSettled([w.enqueue({ media: { path } }), w.enqueue("next")]);
    await w.clock.settle();
    expect(refused.reason.code).toBe(code);
    expect(w.qa.texts()).toEqual(["next"]);
  });

  test("a platform that takes only URLs refuses bytes", async () => {
    const w = await startWithRules({ takes: "url" });
    await expect(w.enqueue({ media: file("a.png") })).rejects.toThrow(/publishMedia/);
  });
});

// Nothing here connects.
describe("publicLookup", () => {
  test.each(["ws://127.0.0.1:1", "wss://10.1.2.3", "wss://[::1]", "wss://0x7f.1"])(
    "refuses %s",
    (url) => expect(() => publicLookup(url)).toThrow("private network"),
  );

  test("refuses a name that leads to a private address", async () => {
    const lookup = publicLookup("wss://localhost");
    const error = await new Promise((resolve) => lookup("localhost", { all: true }, resolve));
    expect(error.message).toContain("private network");
  });

  test("passes a public address on, in both of Node's forms", async () => {
    const address = "203.0.113.7";
    const look = (all) =>
      new Promise((resolve) =>
        publicLookup(`wss://${address}`)(address, { all }, (_error, found) => resolve(found)),
      );
    expect([await look(true), await look(false)]).toEqual([[{ address, family: 4 }], address]);
  });
});

describe("URLs", () => {
  const ALLOWED = { allowPrivateUrls: true };

  test.each([
    ...["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.31.0.1", "192.168.0.1", "100.64.0.1"],
    ...["169.254.0.1", "::", "::1", "::ffff:7f00:1", "64:ff9b::a00:1", "fd00::1", "fe80::1%eth0"],
  ])("%s counts as private", (address) => {
    expect(isPrivateAddress(address)).toBe(true);
  });

  test.each(["172.32.0.1", "11.0.0.1", "::ffff:b00:1", "2600::1"])("%s is public", (address) => {
    expect(isPrivateAddress(address)).toBe(false);
  });

  test.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1"])(
    "the host %s is refused before any connection",
    async (host) => {
      const served = await serve((_request, response) => response.end("private"));
      const w = await startWorld();
      const url = served.url.replace("127.0.0.1", host);
      await expect(w.enqueue({ media: { url } })).rejects.toThrow(/allowPrivateUrls/);
      expect(served.connections).toBe(0);
    },
  );

  test("only http and https are taken", async () => {
    const w = await startWorld();
    const refused = w.enqueue({ media: { url: `file://${w.path}` } });
    await expect(refused).rejects.toMatchObject({ code: "invalid_message" });
  });

  test("an allowed one is downloaded, through a redirect", async () => {
    const { url } = await serve((request, response) =>
      request.url === "/real"
        ? response.writeHead(200, { "content-type": "image/png" }).end("pixels")
        : response.writeHead(302, { location: "/real" }).end(),
    );
    const w = await startWorld({}, ALLOWED);
    await w.send({ media: { url: `${url}/my%20chart` } });
    const [held] = w.qa.messages()[0].media;
    expect([held.filename, held.kind, String(held.bytes)]).toEqual(["my chart", "image", "pixels"]);
  });

  test.each([
    ["an error page", (response) => response.writeHead(404).end("no"), /answered 404/],
    [
      "a redirect loop",
      (response) => response.writeHead(302, { location: "/" }).end(),
      /redirects/,
    ],
    ["an endless body", (response) => response.write(Buffer.alloc(2000)), /larger than/],
    ["a cut body", (response) => response.write("a", () => response.destroy()), /Cannot read/],
  ])("%s is refused", async (_name, answer, message) => {
    const { url } = await serve((_request, response) => answer(response));
    const w = await startWithRules({ maxBytes: 1000 }, ALLOWED);
    const error = await w.enqueue({ media: { url: `${url}/a?token=secret` } }).catch((e) => e);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain("secret");
  });

  test.each(["the caller aborts", "the bot stops"])("a download ends when %s", async (how) => {
    const { server, url } = await serve(() => {});
    const w = await startWorld({}, ALLOWED);
    const abort = new AbortController();
    const refused = w.enqueue({ media: { url } }, { signal: abort.signal }).catch((e) => e);
    const [request] = await once(server, "request");
    const closed = once(request.socket, "close");
    await (how === "the bot stops" ? w.bot.stop({ drainMs: 0 }) : abort.abort());
    expect((await refused).code).toBe("media_unavailable");
    await closed;
  });
});
