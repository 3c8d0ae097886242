import { mend, pause, toast } from "./actions.js";
import { api } from "./api.js";
import { renderCharts } from "./charts.js";
import { renderDetail } from "./detail.js";
import { byId } from "./dom.js";
import { renderMessages, TABS } from "./messages.js";
import { renderOverview } from "./overview.js";

const REFRESH_MS = 1500;
// A slow store is asked less often, so that looking never takes much of its time.
const REST_PER_WORK = 5;
const PAGE_SIZE = 25;

/** What is on show. It is replaced, never changed, so that a late answer can tell that it is late. */
let view = { tab: undefined, chat: undefined, cursors: [], openId: undefined };

function show(change) {
  view = { ...view, ...change };
}

async function refreshMessages() {
  const asked = view;
  const filter = { state: TABS[asked.tab].state, chat: asked.chat };
  const [page, detail] = await Promise.all([
    api("list", { filter, limit: PAGE_SIZE, cursor: asked.cursors.at(-1) }),
    asked.openId && api("show", { id: asked.openId }).catch((error) => toast(error.message)),
  ]);
  if (asked !== view) return;
  renderMessages(view, page);
  if (!detail) return byId("detail").close();
  renderDetail(detail);
  if (!byId("detail").open) byId("detail").showModal();
}

async function refreshCharts() {
  const windowMs = byId("window").value;
  const buckets = await api("activity", { windowMs: Number(windowMs) });
  if (windowMs === byId("window").value) renderCharts(buckets);
  return buckets;
}

/** The page opens on what waits for a decision, and on a time span that a young store can fill. */
async function chooseFirstView({ accounts }) {
  const isWaiting = accounts.some(({ outbound, inbound }) => outbound.held || inbound.dead);
  const first = (await refreshCharts()).find(({ inbound, outbound }) => inbound + outbound > 0);
  if (first && Date.now() - first.from < 300_000) byId("window").value = "300000";
  show({ tab: isWaiting ? "attention" : "all" });
}

async function refresh() {
  try {
    const status = await api("status");
    if (!view.tab) await chooseFirstView(status);
    renderOverview(status);
    await Promise.all([refreshMessages(), refreshCharts()]);
    document.querySelector("main").hidden = false;
    byId("trouble").hidden = true;
  } catch (error) {
    Object.assign(byId("trouble"), { textContent: error.message, hidden: false });
  }
}

async function search(query) {
  const found = query && (await api("show", { id: query }).catch(() => undefined));
  show(found ? { openId: found.id } : { chat: query || undefined, tab: "all", cursors: [] });
}

const COMMANDS = {
  mend,
  pause,
  search,
  resume: (scope) => api("resume", { scope }),
  tab: (tab) => show({ tab, cursors: [] }),
  older: (cursor) => show({ cursors: [...view.cursors, cursor] }),
  newer: () => show({ cursors: view.cursors.slice(0, -1) }),
  open: (openId) => show({ openId }),
  close: () => show({ openId: undefined }),
};

async function run(name, ...values) {
  try {
    await COMMANDS[name](...values);
  } catch (error) {
    toast(error.message);
  }
  await refresh();
}

document.addEventListener("click", ({ target }) => {
  const command = target.closest("[data-command]")?.dataset.command;
  if (command) run(...JSON.parse(command));
});
byId("detail").addEventListener("close", () => show({ openId: undefined }));
byId("window").addEventListener("change", refresh);
byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  run("search", event.target.query.value.trim());
});
byId("search").addEventListener("input", ({ target }) => target.value || run("search", ""));

for (;;) {
  const startedAt = performance.now();
  if (!document.hidden || !view.tab) await refresh();
  const restMs = Math.max(REFRESH_MS, (performance.now() - startedAt) * REST_PER_WORK);
  await new Promise((resolve) => setTimeout(resolve, restMs));
}
