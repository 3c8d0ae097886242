const IDS: Readonly<Record<string, string>> = {
  "👍": "like",
  "❤️": "heart",
  "😆": "laugh",
  "😮": "surprised",
  "🙁": "sad",
  "😠": "angry",
  "👀": "1f440_eyes",
  "✅": "2705_whiteheavycheckmark",
  "🚀": "launch",
  "📌": "1f4cc_pushpin",
};

/** Teams' id for an emoji. Anything else is taken to be an id already. */
export function reactionId(emoji: string): string {
  return (
    Object.entries(IDS).find(([known]) => known === emoji || known === `${emoji}\ufe0f`)?.[1] ??
    emoji
  );
}

/** The emoji with this id, or else the id. */
export function reactionEmoji(id: string): string {
  return Object.keys(IDS).find((emoji) => IDS[emoji] === id) ?? id;
}
