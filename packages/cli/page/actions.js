import { api } from "./api.js";
import { byId, h, render } from "./dom.js";
import { accountName, counted, digits } from "./format.js";

const TOAST_MS = 5000;
const WORDS = {
  retry: { verb: "Retry", done: "Queued again", note: "The bot takes them up in order." },
  resolve: {
    verb: "Mark as sent",
    done: "Marked as sent",
    note: "Nothing in doubt is sent again.",
  },
  discard: { verb: "Discard", done: "Discarded", note: "Nothing more is sent or answered." },
};

let toastTimer;

export function toast(text) {
  const box = byId("toast");
  box.textContent = text;
  box.togglePopover(false);
  box.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.togglePopover(false), TOAST_MS);
}

function ask(question, note, verb) {
  const dialog = byId("question");
  const buttons = [h("button", "Cancel"), h("button.primary", { value: "yes" }, verb)];
  render(
    "question",
    h("h2", question),
    h("p.muted", note),
    h("form.buttons", { method: "dialog" }, buttons),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** The server changes nothing until it is sent a plan that covers what it finds. */
export async function mend(action, which) {
  const { verb, done, note } = WORDS[action];
  const isOne = typeof which === "string";
  const harmless = { count: 1, mayDuplicate: action === "retry" ? 0 : 1 };
  let answer = await api(action, {
    which,
    agreed: isOne && action !== "discard" ? harmless : undefined,
  });
  while (answer.plan) {
    const { count, mayDuplicate } = answer.plan;
    const risk = `${count === 1 ? "It" : digits(mayDuplicate)} may have arrived already, and would then appear twice.`;
    const isRisky = action === "retry" && mayDuplicate > 0;
    if (!(await ask(`${verb}: ${counted(count, "message")}?`, isRisky ? risk : note, verb))) return;
    answer = await api(action, { which, agreed: answer.plan });
  }
  const skipped = answer.skipped > 0 ? ` Skipped ${digits(answer.skipped)}: ${answer.reason}` : "";
  toast(`${done}: ${counted(answer.changed, "message")}.${skipped}`);
}

export async function pause(scope) {
  const note = "Its messages wait until you resume it, or until they expire. It still receives.";
  if (await ask(`Pause ${accountName(scope)}?`, note, "Pause")) await api("pause", { scope });
}
