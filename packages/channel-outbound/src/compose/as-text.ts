import type { Button, Card, Poll } from "@sendwell/core";

// How rich content reads on a platform that lacks it. All of it is plain text.

/** A card as lines of plain text, without its buttons: for one that a platform's cards cannot hold. */
export function cardAsText(card: Card): string {
  const fields = card.fields?.map(({ name, value }) => `${name}: ${value}`) ?? [];
  return [card.title, card.text, ...fields, card.imageUrl].filter(Boolean).join("\n");
}

export function pollAsText(poll: Poll): string {
  return [poll.question, ...poll.options.map(numbered)].join("\n");
}

export function buttonsAsText(buttons: readonly Button[]): string {
  const links = buttons.filter(({ url }) => url).map(({ label, url }) => `${label}: ${url}`);
  const choices = buttons.filter(({ id }) => id).map(({ label }, index) => numbered(label, index));
  return [...links, ...choices].join("\n");
}

function numbered(label: string, index: number): string {
  return `${index + 1}. ${label}`;
}
