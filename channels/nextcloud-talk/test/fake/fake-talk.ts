import { FakePlatform, HttpRefusal, type NewMessage } from "@sendwell/testing";
import type { Clock } from "sendwell";
import type { NextcloudTalkOptions } from "../../src/index.ts";
import { activityOf, BOT_NAME, hmac, rowOf, SECRET, signed, unescaped } from "./wire.ts";

const LOGIN = { user: "reader", appPassword: "aaaaa-bbbbb-ccccc-ddddd-eeeee" };

const ROUTE = /^\/ocs\/v2\.php\/apps\/spreed\/api\/(v1\/bot|v1\/chat|v4\/room)\/?(\w*)(.*)$/;
const CROWD = /(?<![^-@.'\s])@(all(?![\w@.'-])|"all"|"(?:federated_)?(?:group|team)\/[^"]+")/g;

const envelope = (statuscode: number, data: unknown) => ({
  ocs: { meta: { status: statuscode < 400 ? "ok" : "failure", statuscode, message: "" }, data },
});
const answer = (status: number, data: unknown = null, headers?: Record<string, string>) =>
  Response.json(envelope(status, data), { status, headers });
const refusal = (status: number) => new HttpRefusal(status, envelope(status, null));

/** Talk's bot routes, and what a user may read. */
export async function startFakeTalk({ clock }: { clock: Clock }, hasLogin: boolean) {
  const platform = new FakePlatform({ clock });
  const { ledger } = platform;
  const webhook = platform.webhooks({ redelivers: false });
  const rooms = new Map<string, { hasBot: boolean; hasUser: boolean; messageExpiration: number }>();
  const threads = new Set<string>();
  const script = { failsAfterStoring: false, isInMaintenance: false };

  function checkBot({ headers }: Request, token: string, content: string) {
    const random = headers.get("x-nextcloud-talk-bot-random") ?? "";
    const signature = headers.get("x-nextcloud-talk-bot-signature");
    if (random.length < 32 || !signature) throw refusal(400);
    if (!rooms.get(token)?.hasBot || signature !== hmac(random + content)) throw refusal(401);
  }

  function checkUser({ headers }: Request) {
    const expected = `Basic ${btoa(`${LOGIN.user}:${LOGIN.appPassword}`)}`;
    if (headers.get("authorization") !== expected) throw refusal(401);
  }

  async function post(request: Request, conversationId: string) {
    const { message, replyTo, silent, referenceId = "" } = JSON.parse(await request.text());
    if (message.trim() === "") throw refusal(400);
    checkBot(request, conversationId, message);
    const parent = replyTo && ledger.find(String(replyTo), conversationId);
    if (replyTo && !parent) throw refusal(400);
    const isThreadStart = threads.has(parent?.id);
    if ([...message].length > 32_000) throw refusal(413);
    return platform.visible({ operation: "send", conversationId }, () => {
      ledger.add({
        conversationId,
        text: unescaped(message),
        // A bare link is shown with a preview.
        media: /^https?:\S+$/.test(message) ? [{ url: message }] : undefined,
        pinged: message.match(CROWD) ?? [],
        replyToId: isThreadStart ? undefined : parent?.id,
        threadId: isThreadStart ? parent.id : parent?.threadId,
        silent,
        raw: { referenceId: referenceId.slice(0, 64) },
      });
      // Whatever throws while people are being notified is answered with 400.
      return answer(script.failsAfterStoring ? 400 : 201);
    });
  }

  async function react(request: Request, conversationId: string, id: string) {
    const remove = request.method === "DELETE";
    const emoji = remove
      ? new URL(request.url).searchParams.get("reaction")
      : JSON.parse(await request.text()).reaction;
    checkBot(request, conversationId, emoji);
    return platform.visible({ operation: "react", conversationId }, () => {
      const message = ledger.find(id, conversationId);
      const exists = message?.reactions.includes(emoji);
      if (!message || (remove && !exists)) return answer(404);
      ledger.react(message, emoji, remove);
      return answer(exists ? 200 : 201);
    });
  }

  function history(query: URLSearchParams, token: string) {
    const room = rooms.get(token);
    if (!room?.hasUser) throw refusal(404);
    if (query.get("lookIntoFuture") !== "0") throw refusal(400);
    const known = Number(query.get("lastKnownMessageId")) || Number.POSITIVE_INFINITY;
    const before = known + Number(query.get("includeLastKnown"));
    const keptSince = room.messageExpiration && clock.now() - room.messageExpiration * 1000;
    const page = ledger
      .history(token)
      .filter(({ id, at, deleted }) => Number(id) < before && at >= keptSince && !deleted)
      .reverse()
      .slice(0, Math.min(200, Number(query.get("limit") ?? 100)));
    const last = page.at(-1);
    if (!last) return new Response(null, { status: 304 });
    return answer(200, page.map(rowOf), { "x-chat-last-given": last.id });
  }

  const roomList = () =>
    [...rooms]
      .filter(([, { hasUser }]) => hasUser)
      .map(([token, { messageExpiration }]) => {
        const lastActivity = Math.floor((ledger.history(token).at(-1)?.at ?? 0) / 1000);
        return { token, messageExpiration, lastActivity };
      });

  const server = await platform.serve((request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (script.isInMaintenance) return answer(503, null, { "x-nextcloud-maintenance-mode": "1" });
    const [, api, token = "", rest = ""] = ROUTE.exec(pathname) ?? [];
    if (api && request.headers.get("ocs-apirequest") !== "true") throw refusal(412);
    if (api === "v1/bot" && rest === "/message") return post(request, token);
    if (api === "v1/bot") return react(request, token, rest.replace("/reaction/", ""));
    if (!api && !pathname.startsWith("/remote.php/")) return new Response("<html>Log in</html>");
    checkUser(request);
    if (api === "v4/room") return answer(200, roomList());
    if (api === "v1/chat") return history(searchParams, token);
    const files = ledger.history().flatMap(({ media }) => media ?? []);
    const wanted = decodeURIComponent(pathname);
    const file = files.find(({ filename }) => wanted === `/remote.php/webdav/Talk/${filename}`);
    return file?.bytes ? new Response(Buffer.from(file.bytes)) : answer(404);
  });

  const tell = (token: string, activity: object) => webhook.send(token, signed(activity));
  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind === "direct") return undefined;
      const id = `room${serial}x`;
      rooms.set(id, { hasBot: true, hasUser: true, messageExpiration: 0 });
      const actor = { type: "Application", id: "bots/bot-1", name: BOT_NAME };
      tell(id, { type: "Join", actor, object: { type: "Collection", id, name: "Team" } });
      if (kind === "group") return { id };
      const { id: threadId } = ledger.add({ conversationId: id, from: "person", text: "A topic" });
      threads.add(threadId);
      return { id, threadId };
    },
    deliver(message, { addressed }) {
      if (addressed) message.text = `@${BOT_NAME} ${message.text}`;
      tell(message.conversationId, activityOf(message));
    },
    speakers: ["person"],
    attachments: true,
    massMentions: ["@all", '@"group/admin"'],
    webhook,
  });

  const options: NextcloudTalkOptions = {
    apiRoot: server.url,
    secret: SECRET,
    botName: BOT_NAME,
    login: hasLogin ? LOGIN : undefined,
  };
  return {
    probe,
    options,
    stop: platform.stop,
    ledger,
    rooms,
    script,
    webhook,
    requests: server.requests,
    tell,
    /** A person writes exactly this. */
    write: (message: NewMessage) =>
      tell(message.conversationId, activityOf(ledger.add({ from: "person", ...message }))),
  };
}
