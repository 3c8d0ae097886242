import {
  type FakePlatform,
  type HeldMessage,
  type Operation,
  RateLimiter,
} from "@sendwell/testing";
import { demand, readContent, refusal, visibleText } from "./content.ts";

const STREAM_LIFE_MS = 120_000;
const STOPPED = "Content stream was cancelled by user.";
const LIMITS = [
  { count: 7, perMs: 1000 },
  { count: 8, perMs: 2000 },
  { count: 60, perMs: 30_000 },
  { count: 1800, perMs: 3_600_000 },
];

interface Stream {
  text: string;
  sequence: number;
  /** Why it takes nothing more. */
  end?: string;
}

const notAllowed = (message: string) => refusal(403, "ContentStreamNotAllowed", message);

/** The activities of the connector's conversations, streamed ones too. */
export class Activities {
  /** What the progress bar has said. */
  readonly informative: string[] = [];
  readonly #platform: FakePlatform;
  readonly #limiters: RateLimiter[];
  readonly #streams = new Map<HeldMessage, Stream>();

  constructor(platform: FakePlatform) {
    this.#platform = platform;
    this.#limiters = LIMITS.map((limit) => new RateLimiter(platform.clock, limit));
  }

  post(conversationId: string, threadId: string | undefined, activity) {
    const { ledger } = this.#platform;
    const info = activity.entities?.find(({ type }) => type === "streaminfo");
    if (info) return this.#stream(conversationId, activity, info);
    if (activity.type === "typing") {
      ledger.signal(conversationId, "typing");
      return Response.json({}, { status: 202 });
    }
    return this.#write("send", conversationId, () => {
      demand(activity.type === "message", "Unknown activity type");
      const content = { ...readContent(activity), streaming: false };
      const { id } = ledger.add({ ...content, conversationId, threadId });
      return Response.json({ id }, { status: 201 });
    });
  }

  /** An update does not close a stream, and changes nothing in one that its reader stopped. */
  put(conversationId: string, id: string, activity) {
    return this.#write("edit", conversationId, () => {
      const held = this.#need(conversationId, id);
      const isStopped = this.#streams.get(held)?.end === STOPPED;
      if (!isStopped) this.#platform.ledger.edit(held, readContent(activity));
      return Response.json({ id });
    });
  }

  delete(conversationId: string, id: string) {
    return this.#write("delete", conversationId, () => {
      this.#platform.ledger.delete(this.#need(conversationId, id));
      return new Response(null);
    });
  }

  react(conversationId: string, id: string, type: string, remove: boolean) {
    return this.#write("react", conversationId, () => {
      demand(/^\w+$/.test(type), "Unknown reaction");
      this.#platform.ledger.react(this.#need(conversationId, id), type, remove);
      return new Response(null);
    });
  }

  /** The reader presses Stop. */
  cancel(held: HeldMessage): void {
    this.#end(held, STOPPED);
  }

  #stream(conversationId: string, activity, info) {
    const { ledger } = this.#platform;
    const { streamId, streamType = "streaming", streamSequence } = info;
    const isFinal = streamType === "final";
    return this.#write(streamId ? "edit" : "send", conversationId, () => {
      if (!conversationId.startsWith("a:")) throw notAllowed("Content stream is not allowed");
      demand(activity.type === (isFinal ? "message" : "typing"), "Wrong type of activity");
      demand(isFinal === (streamSequence === undefined), "Only the final has no sequence");
      demand(streamId || streamSequence === 1, "A stream starts at 1");
      demand(activity.text, "Streaming activities should include text");
      const content = readContent(activity);
      if (!streamId) {
        const held = ledger.add({ conversationId, streaming: true });
        this.#streams.set(held, { text: "", sequence: 1 });
        held.text = this.#take(held, activity.text, streamType);
        return Response.json({ id: held.id }, { status: 201 });
      }
      const held = this.#need(conversationId, streamId);
      const stream = this.#streams.get(held) as Stream;
      if (this.#platform.clock.now() - held.at > STREAM_LIFE_MS) {
        this.#end(held, "Content stream finished due to exceeded streaming time.");
      }
      if (stream.end) throw notAllowed(stream.end);
      demand(isFinal || streamSequence > stream.sequence, "The sequence must rise");
      stream.sequence = streamSequence;
      ledger.edit(held, { ...content, text: this.#take(held, activity.text, streamType) });
      if (isFinal)
        this.#end(held, "Content stream is not allowed on an already completed streamed message");
      return Response.json({}, { status: 202 });
    });
  }

  /** Takes one step of a stream, and gives what then shows. */
  #take(held: HeldMessage, text: string, streamType: string): string {
    const stream = this.#streams.get(held) as Stream;
    if (streamType === "informative") {
      demand(text.length <= 1000, "An informative update is too long");
      this.informative.push(text);
      return visibleText(stream.text || text);
    }
    if (!text.startsWith(stream.text)) {
      throw notAllowed("Request streamed content should contain the previously streamed content");
    }
    stream.text = text;
    return visibleText(text);
  }

  #end(held: HeldMessage, reason: string): void {
    (this.#streams.get(held) as Stream).end ??= reason;
    held.streaming = false;
  }

  #write(operation: Operation["operation"], conversationId: string, accept: () => Response) {
    const waitMs = Math.max(...this.#limiters.map((limiter) => limiter.take(conversationId)));
    if (waitMs > 0) return throttled(waitMs);
    return this.#platform.visible({ operation, conversationId }, accept);
  }

  #need(conversationId: string, id: string): HeldMessage {
    const held = this.#platform.ledger.find(id, conversationId);
    if (!held) throw refusal(404, "ActivityNotFoundInConversation");
    return held;
  }
}

export function throttled(waitMs: number): Response {
  const { response } = refusal(429, "Throttled", "API calls quota exceeded");
  response.headers.set("retry-after", String(Math.ceil(waitMs / 1000)));
  return response;
}
