import type { Button, EntryWrite, MessageAction, RenderedButton } from "@sendwell/core";
import { EntrySpace, type Runtime } from "@sendwell/core/runtime";

const BUTTON_TTL_MS = 365 * 24 * 3_600_000;
const TYPED_CHOICE_TTL_MS = 24 * 3_600_000;
const MAX_TYPED_CHOICE_LENGTH = 200;

/** A click that has been traced back to its button. */
export interface Click {
  action: MessageAction;
  /** Set on a `once` button: names the one click that its message allows. */
  onceKey?: string;
}

/**
 * Remembers what buttons mean. The platform sees only a short token, so a value has no size
 * limit and a client cannot make one up.
 */
export class ButtonBook {
  readonly #sets: EntrySpace<Button[]>;
  readonly #typed: EntrySpace<string>;

  constructor(runtime: Runtime) {
    this.#sets = new EntrySpace(runtime, "buttons");
    this.#typed = new EntrySpace(runtime, "typed-choices");
  }

  /** Gives the buttons their tokens. With `typedIn`, that conversation can choose by typing. */
  issue(
    setId: string,
    buttons: readonly Button[],
    typedIn?: string,
  ): { rendered: RenderedButton[]; writes: EntryWrite[] } {
    const actions = buttons.filter(({ id }) => id);
    const rendered = buttons.map((button) => {
      const { label, url, style } = button;
      return { label, url, style, token: url ? undefined : `${setId}-${actions.indexOf(button)}` };
    });
    if (actions.length === 0) return { rendered, writes: [] };
    const writes = [this.#sets.put(setId, actions, BUTTON_TTL_MS)];
    if (typedIn) writes.push(this.#typed.put(typedIn, setId, TYPED_CHOICE_TTL_MS));
    return { rendered, writes };
  }

  async click(token: string, messageId: string | undefined): Promise<Click | undefined> {
    const [, setId, index] = /^(\w+)-(\d+)$/.exec(token) ?? [];
    if (!setId) return undefined;
    return toClick(setId, (await this.#sets.get(setId))?.[Number(index)], messageId);
  }

  /** Reads a number or a label as a choice among the conversation's latest text buttons. */
  async typedChoice(conversation: string, text: string): Promise<Click | undefined> {
    const setId = text.length <= MAX_TYPED_CHOICE_LENGTH && (await this.#typed.get(conversation));
    if (!setId) return undefined;
    const buttons = (await this.#sets.get(setId)) ?? [];
    const typed = comparable(text);
    const chosen =
      buttons.find(({ label }) => comparable(label) === typed) ??
      buttons.find((_, index) => String(index + 1) === typed);
    return toClick(setId, chosen, undefined);
  }

  /** Once a choice is made, a later "1" is only a message. */
  closeTypedChoices(conversation: string): EntryWrite {
    return this.#typed.remove(conversation);
  }
}

function toClick(setId: string, button: Button | undefined, messageId?: string): Click | undefined {
  if (!button?.id) return undefined;
  return {
    action: { id: button.id, value: button.value, messageId },
    onceKey: button.once ? setId : undefined,
  };
}

function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .replace(/[.)!]$/, "")
    .toLowerCase();
}
