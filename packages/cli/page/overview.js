import { does, h, render } from "./dom.js";
import { accountName, age, digits, TONES } from "./format.js";

const FIGURES = [
  { label: "Sent", state: "sent", tab: "all" },
  { label: "Queued", state: "queued", tab: "waiting" },
  { label: "Held", state: "held", tab: "attention" },
  { label: "Dead letters", state: "dead", tab: "attention" },
  { label: "Failed", state: "failed", tab: "failed" },
];

/** One state's count and oldest time, over all accounts and both directions. */
function total(accounts, state) {
  const all = accounts.flatMap(({ inbound, outbound }) =>
    [inbound[state] ?? [], outbound[state] ?? []].flat(),
  );
  const count = all.reduce((sum, one) => sum + one.count, 0);
  return { count, oldestAt: Math.min(...all.map((one) => one.oldestAt)) };
}

export function renderOverview({ store, accounts, needsAttention }) {
  const isRunning = accounts.some(({ running }) => running);
  const calm = isRunning ? h("span.badge.dot.good", "Healthy") : h("span.badge.dot", "Not running");
  render("store", store);
  render("verdict", needsAttention ? h("span.badge.dot.warn", "Needs attention") : calm);
  render(
    "figures",
    FIGURES.map((one) => figure(one, accounts)),
  );
  const none = h("li.muted", "No bot is running, and the store has no messages.");
  render("channels", accounts.length > 0 ? accounts.map(channel) : none);
}

function figure({ label, state, tab }, accounts) {
  const { count, oldestAt } = total(accounts, state);
  const isLoud = count > 0 && tab !== "all" && tab !== "waiting";
  const oldest = count > 0 ? `oldest ${age(oldestAt)}` : "none";
  const note =
    state === "sent" ? `${digits(total(accounts, "done").count)} handled inbound` : oldest;
  return h(
    `button.card.${TONES[state]}`,
    does("tab", tab),
    h("span.muted", label),
    h(isLoud ? "strong.toned" : "strong", digits(count)),
    h("small.muted.clip", note),
  );
}

function channel(account) {
  const { channel, accountId, problems, pauses, running, lastReceivedAt, rateLimitedUntil } =
    account;
  const { queued, sent } = account.outbound;
  const isPaused = pauses.length > 0;
  const trouble = problems.length > pauses.length ? "bad" : "warn";
  const tone = problems.length > 0 ? trouble : running ? "good" : "";
  const facts = [
    !running && "not running",
    `${digits(sent?.count ?? 0)} sent`,
    queued && `${digits(queued.count)} queued`,
    rateLimitedUntil && "rate limited",
    lastReceivedAt && `heard ${age(lastReceivedAt)} ago`,
  ];
  return h(
    `li.${tone}`,
    h(
      "div",
      h("strong.dot", accountName(account)),
      problems.map((problem) => h("p.toned", problem)),
      h("p.muted", facts.filter(Boolean).join(" · ")),
    ),
    h(
      "button",
      does(isPaused ? "resume" : "pause", { channel, accountId }),
      isPaused ? "Resume" : "Pause",
    ),
  );
}
