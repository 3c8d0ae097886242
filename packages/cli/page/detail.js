import { does, h, render } from "./dom.js";
import { accountName, clock, TONES } from "./format.js";
import { badge, gist } from "./messages.js";

const STEPS = {
  received: ["Received", "busy"],
  turn_failed: ["The handler failed", "bad"],
  crashed: ["Found cut short by a crash", "bad"],
  dead: ["Set aside as a dead letter", "bad"],
  replayed: ["Replayed", "busy"],
  dropped: ["Dropped", ""],
  handled: ["Handled", "good"],
  queued: ["Stored for sending", "busy"],
  due: ["Due", ""],
  attempt_failed: ["An attempt failed", "bad"],
  calling: ["Calling the platform", "busy"],
  next_attempt: ["Next attempt", ""],
  held: ["Held", "warn"],
  resent: ["Resent", "busy"],
  marked_sent: ["Marked as sent", "good"],
  discarded: ["Discarded", ""],
  failed: ["Failed", "bad"],
  cancelled: ["Cancelled", ""],
  sent: ["Sent", "good"],
};

const MEANINGS = {
  queued: "It is still being tried",
  held: "It may have arrived. Look in the chat, then decide",
  failed: "The platform did not take it",
  cancelled: "It is no longer being tried",
  dead: "The handler could not answer it",
  dropped: "It started no turn",
};

export function renderDetail(message) {
  const { id, state, direction, text, reason, actions, timeline, related, metadata } = message;
  const isInbound = direction === "inbound";
  const labels = {
    retry: isInbound ? "Replay" : "Resend",
    resolve: "Mark as sent",
    discard: "Discard",
  };
  const facts = {
    Channel: accountName(message),
    Chat: message.chat,
    Thread: message.threadId,
    From: message.sender,
    Attempts: String(message.attempts),
    Key: message.idempotencyKey,
    Metadata: metadata && JSON.stringify(metadata),
  };
  const article = h(
    "article",
    h(
      "header",
      badge(state),
      h("h2", isInbound ? "Received message" : "Outgoing message"),
      h("button", does("close"), "Close"),
    ),
    text && h("p.text", { dir: "auto" }, text),
    reason && h(`p.reason.${TONES[state] ?? ""}`, h("strong", MEANINGS[state]), reason),
    actions.length > 0 &&
      h(
        "div.buttons",
        actions.map((action) =>
          h(
            action === "retry" ? "button.primary" : "button",
            does("mend", action, id),
            labels[action],
          ),
        ),
      ),
    h(
      "dl",
      [h("dt.muted", "Id"), h("dd.mono", id)],
      Object.entries(facts).flatMap(([name, value]) =>
        value ? [h("dt.muted", name), h("dd", value)] : [],
      ),
    ),
    h("h3", "Timeline"),
    h("ol.timeline", timeline.map(step)),
    related.length > 0 && [
      h("h3", "In the same turn"),
      h(
        "div",
        related.map((other) =>
          h("button.row", does("open", other.id), badge(other.state), gist(other)),
        ),
      ),
    ],
  );
  render("detail", article);
}

function step({ at, what, detail }) {
  const [label, tone] = STEPS[what];
  return h(
    `li.${tone}`,
    h("span", label),
    h("time.muted.mono", clock(at, { fractionalSecondDigits: 3 })),
    detail && h("p.muted", detail),
  );
}
