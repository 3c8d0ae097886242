import type { FakePlatform, HeldMessage } from "@sendwell/testing";
import { readCard } from "./content.ts";
import { type Call, demand, ok, type Routes } from "./protocol.ts";

const STREAM_CLOSES_AFTER_MS = 600_000;

/** CardKit: entities that are sent once, and changed under a rising sequence. */
export class Cards {
  /** Whether the app has the CardKit scope. */
  isAllowed = true;
  /** How many changes are refused because someone is clicking the card. */
  busyFor = 0;
  readonly #platform: FakePlatform;
  readonly #entities = new Map();

  constructor(platform: FakePlatform) {
    this.#platform = platform;
  }

  send(id: string, add: (shown: Partial<HeldMessage>) => HeldMessage): HeldMessage {
    const entity = this.#entities.get(id);
    demand(entity && !entity.message, 230099, "card binding biz count over limit");
    entity.message = add(readCard(entity.card));
    return entity.message;
  }

  readonly routes: Routes = {
    "POST /cardkit/v1/cards": ({ body }) => {
      demand(this.isAllowed, 99991672, "Access denied. Scope required: cardkit:card:write");
      const id = String(7_000_000 + this.#entities.size);
      const at = this.#platform.clock.now();
      this.#entities.set(id, { card: JSON.parse(body.data), sequence: 0, at });
      return ok({ card_id: id });
    },
    "PUT /cardkit/v1/cards/*/elements/*/content": (call) =>
      this.#change(call, ({ card, at }) => {
        const isRecent = this.#platform.clock.now() - at < STREAM_CLOSES_AFTER_MS;
        demand(isRecent, 200850, "card streaming timeout");
        demand(card.config.streaming_mode, 300309, "streaming mode is closed");
        const element = card.body.elements.find(({ element_id: id }) => id === call.ids[1]);
        demand(element, 300313, "no such element");
        element.content = call.body.content;
      }),
    "PATCH /cardkit/v1/cards/*/settings": (call) =>
      this.#change(call, ({ card }) => {
        Object.assign(card.config, JSON.parse(call.body.settings).config);
      }),
    "PUT /cardkit/v1/cards/*": (call) =>
      this.#change(call, (entity) => {
        entity.card = JSON.parse(call.body.card.data);
      }),
  };

  #change({ ids, body: { sequence } }: Call, apply): Promise<Response> {
    const entity = this.#entities.get(ids[0]);
    demand(entity && !entity.message.deleted, 200740, "The card entity does not exist");
    const { conversationId } = entity.message;
    return this.#platform.visible({ operation: "edit", conversationId }, () => {
      demand(this.busyFor-- <= 0, 200810, "The card is in an ongoing interaction");
      demand(sequence > entity.sequence && sequence < 2 ** 31, 300317, "sequence compare failed");
      apply(entity);
      entity.sequence = sequence;
      this.#platform.ledger.edit(entity.message, readCard(entity.card));
      return ok();
    });
  }
}
