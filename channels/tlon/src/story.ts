/** A piece of a line in Tlon's rich text. */
export type StoryInline =
  | string
  | { bold: StoryInline[] }
  | { italics: StoryInline[] }
  | { strike: StoryInline[] }
  | { blockquote: StoryInline[] }
  | { task: { checked: boolean; content: StoryInline[] } }
  | { "inline-code": string }
  | { code: string }
  | { tag: string }
  | { link: { href: string; content: string } }
  | { ship: string }
  | { sect: string | null }
  | { break: null };

/** A list, or one of its items. */
export type Listing =
  { item: StoryInline[] } | { list: { type: string; contents: StoryInline[]; items: Listing[] } };

/** What stands apart from the running text. Exactly one field is set. */
export interface StoryBlock {
  header?: { tag: string; content: StoryInline[] };
  code?: { code: string; lang: string };
  listing?: Listing;
  rule?: null;
  image?: { src: string; width: number; height: number; alt: string };
  link?: { url: string };
  cite?: { chan?: { nest: string; where: string } };
}

/** The content of a post. */
export type Story = ({ inline: StoryInline[] } | { block: StoryBlock })[];

export function blocksOf(story: Story): StoryBlock[] {
  return story.flatMap((verse) => ("block" in verse ? [verse.block] : []));
}

/** A story's words, and the ships that it mentions. Kinds that are new to us are left out. */
export function readStory(story: Story): { text: string; ships: string[] } {
  const ships: string[] = [];
  const line = (inlines: StoryInline[]): string => inlines.map(piece).join("");

  function piece(node: StoryInline): string {
    if (typeof node === "string") return node;
    if ("ship" in node) ships.push(node.ship);
    if ("break" in node) return "\n";
    if ("sect" in node) return `@${node.sect ?? "all"}`;
    if ("blockquote" in node) return `> ${line(node.blockquote)}\n`;
    if ("task" in node) return `[${node.task.checked ? "x" : " "}] ${line(node.task.content)}`;
    if ("link" in node) {
      const { href, content } = node.link;
      return content && content !== href ? `${content} (${href})` : href;
    }
    const [inner] = Object.values(node);
    if (Array.isArray(inner)) return line(inner);
    return typeof inner === "string" ? inner : "";
  }

  function lines(listing: Listing): string[] {
    const own = line("item" in listing ? listing.item : listing.list.contents).trimEnd();
    const below = "list" in listing ? listing.list.items.flatMap(lines) : [];
    return own === "" ? below : [`- ${own}`, ...below];
  }

  function block({ header, code, listing, link }: StoryBlock): string {
    if (header) return line(header.content);
    if (code) return `\`\`\`\n${code.code}\n\`\`\``;
    return listing ? lines(listing).join("\n") : (link?.url ?? "");
  }

  const verses = story.map((verse) => ("block" in verse ? block(verse.block) : line(verse.inline)));
  const shown = verses.map((verse) => verse.trimEnd()).filter(Boolean);
  return { text: shown.join("\n"), ships };
}
