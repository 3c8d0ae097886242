import { once } from "node:events";
import { createServer } from "node:http";
import { manualClock } from "@sendwell/testing";
import { DeliveryError } from "sendwell/channel-outbound";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { attachmentKind } from "../src/attachment-kind.ts";
import { accessToken, commandOf, HttpError, mediaUrl, path, requestJson } from "../src/index.ts";
import { openSocket } from "../src/websocket.ts";

const signal = new AbortController().signal;

async function serve(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, root: `http://127.0.0.1:${server.address().port}` };
}

describe("HTTP calls", () => {
  it("keeps ids inside their segment and query value", async () => {
    const { root } = await serve((req, res) => res.end(JSON.stringify(req.url)));
    const query = { q: "a&b", none: undefined };
    expect(await requestJson(root + path`/rooms/${"../x?y"}`, { signal, query })).toBe(
      "/rooms/..%2Fx%3Fy?q=a%26b",
    );
    expect(() => path`/rooms/${".."}`).toThrow("not an id");
  });

  it("does not repeat a POST at a redirect", async () => {
    let requests = 0;
    const { root } = await serve((_req, res) =>
      res.writeHead(307, { location: `/${++requests}` }).end('{"code":7}'),
    );
    await expect(requestJson(root, { signal, json: {} })).rejects.toMatchObject({
      status: 307,
      body: { code: 7 },
    });
    expect(requests).toBe(1);
  });
});

describe("access tokens", () => {
  it("shares one request, and renews before the expiry", async () => {
    let now = 0;
    let issued = 0;
    const ctx = { clock: { now: () => now } };
    const token = accessToken(async () => ({ token: `t${++issued}`, expiresInMs: 600_000 }));
    expect(await Promise.all([token.get(ctx), token.get(ctx)])).toEqual(["t1", "t1"]);
    now = 550_000;
    expect(await token.get(ctx)).toBe("t2");
    expect(token.derivedSecrets()).toEqual(["t2", "t1"]);
  });

  it.each([
    [400, { kind: "auth" }],
    [503, { kind: "transient", certainty: "not_sent" }],
  ])("leaves no doubt when the token service answers %i", async (status, verdict) => {
    const token = accessToken(() =>
      Promise.reject(new HttpError(new Response(null, { status }), "")),
    );
    await expect(token.get({})).rejects.toMatchObject({ verdict });
  });
});

it("does not blame the chat account for a refusal by the file host", async () => {
  const refuse = () => Promise.reject(new HttpError(new Response(null, { status: 401 }), ""));
  const ctx = { readMedia: async () => new Uint8Array(1) };
  await expect(mediaUrl(ctx, { filename: "a" }, refuse)).rejects.toMatchObject({
    verdict: { kind: "transient" },
  });
});

describe("sockets", () => {
  it("delivers frames, then reports the close code", async () => {
    const { server, root } = await serve();
    new WebSocketServer({ server }).on("connection", (ws) => {
      ws.send("hello");
      ws.close(4004);
    });
    const frames = [];
    const socket = await openSocket({ signal, clock: manualClock() }, root, {
      onMessage: (data) => frames.push(`${data}`),
    });
    await expect(socket.closed).rejects.toMatchObject({ closeCode: 4004 });
    expect(frames).toEqual(["hello"]);
  });

  it("ends a socket that answers no ping", async () => {
    const { server, root } = await serve();
    new WebSocketServer({ server, autoPong: false });
    const clock = manualClock();
    const socket = await openSocket({ signal, clock }, root, { onMessage() {} });
    await clock.advance(90_000);
    await expect(socket.closed).rejects.toThrow("silent");
  });

  it("gives the status of a refused handshake", async () => {
    const { root } = await serve((_req, res) => res.writeHead(401).end());
    await expect(
      openSocket({ signal, clock: manualClock() }, root, { onMessage() {} }),
    ).rejects.toMatchObject({ status: 401 });
  });
});

it("a received file's kind follows its MIME type", () => {
  const types = ["image/png", "Video/MP4", "audio/ogg", "application/pdf", undefined];
  expect(types.map(attachmentKind)).toEqual(["image", "video", "audio", "file", "file"]);
});

it("drops a token that a call is refused for, and only then", async () => {
  let issued = 0;
  const token = accessToken(async () => ({ token: `t${++issued}`, expiresInMs: 600_000 }));
  const ctx = { signal, clock: manualClock() };
  for (const [kind, next] of [
    ["permission", "t1"],
    ["auth", "t2"],
  ]) {
    const refuse = () => Promise.reject(new DeliveryError("No", { kind }));
    await expect(token.use(ctx, refuse)).rejects.toThrow("No");
    expect(await token.get(ctx)).toBe(next);
  }
});

it("reads a command, and takes no path for one", () => {
  expect(commandOf(" /天气 in\nParis ")).toEqual({ name: "天气", args: "in\nParis" });
  expect(commandOf("/usr/bin")).toBeUndefined();
});
