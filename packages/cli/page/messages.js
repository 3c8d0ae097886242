import { does, h, render } from "./dom.js";
import { accountName, age, capital, clock, TONES } from "./format.js";

/** The lists, and what each can do to all its messages of some states at once. */
export const TABS = {
  attention: {
    label: "To decide",
    state: ["held", "dead"],
    empty: "Nothing waits for a decision.",
    hint: "A held message may have arrived. A dead letter made the handler fail.",
    bulk: [
      ["Resend held", "retry", ["held"]],
      ["Mark held as sent", "resolve", ["held"]],
      ["Replay dead", "retry", ["dead"]],
      ["Discard all", "discard", ["held", "dead"]],
    ],
  },
  failed: {
    label: "Failed",
    state: ["failed", "cancelled"],
    empty: "Nothing has failed.",
    hint: "Refused by the platform, expired or discarded.",
    bulk: [["Resend failed", "retry", ["failed"]]],
  },
  waiting: { label: "Waiting", state: ["queued", "scheduled"], empty: "Nothing is waiting." },
  all: { label: "All", empty: "There are no messages yet." },
};

export function renderMessages({ tab, chat, cursors }, { messages, next }) {
  const { empty, hint, bulk = [] } = TABS[tab];
  const offered = bulk.filter(([, , states]) =>
    messages.some(({ state }) => states.includes(state)),
  );
  render(
    "tabs",
    Object.entries(TABS).map(([name, { label }]) =>
      h("button", { ...does("tab", name), "aria-pressed": name === tab }, label),
    ),
  );
  render(
    "bulk",
    offered.length > 0 && [
      h("span.muted", hint),
      h(
        "div.buttons",
        offered.map(([label, action, state]) =>
          h("button", does("mend", action, { state, chat }), label),
        ),
      ),
    ],
  );
  const none = h("li.empty.muted", chat ? `There is no such message in chat ${chat}.` : empty);
  render("messages", messages.length > 0 ? messages.map((message) => h("li", row(message))) : none);
  render(
    "pager",
    (next || cursors.length > 0) && [
      cursors.length > 0 ? h("button", does("newer"), "Newer") : h("span"),
      next && h("button", does("older", next), "Older"),
    ],
  );
}

export function badge(state) {
  return h(`span.badge.${TONES[state] ?? ""}`, capital(state));
}

export function gist({ state, text, reason }) {
  return h(
    "span.lines.what",
    text ? h("bdi.clip", text) : h("span.muted", "No text is kept"),
    reason && h(`small.clip.toned.${TONES[state] ?? ""}`, reason),
  );
}

function row(message) {
  const { id, state, direction, chat, createdAt } = message;
  return h(
    "button.row",
    does("open", id),
    badge(state),
    h(
      "span.lines.where",
      h("span.clip", accountName(message)),
      h("small.muted.clip", `${direction === "inbound" ? "from" : "to"} ${chat}`),
    ),
    gist(message),
    h("time.muted", { title: clock(createdAt) }, age(createdAt)),
  );
}
