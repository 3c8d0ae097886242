/** No mention is longer, so text is never held back by more than this. */
const LONGEST_MENTION = 200;

// A pattern's source is structure (groups, alternatives, counts) and atoms, which match text.
const STRUCTURE = /\(\?(?:<?[=!]|<\w+>|[a-z-]*:)|\{\d+(?:,\d*)?\}|[()|?*+^$]/;
const ESCAPE = /\\(?:[pPu]\{[^}]*\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|k<\w+>|c\w|.)/;
const CLASS = /\[(?:\\.|[^\]\\])*\]/;
const TOKEN = new RegExp(`(${STRUCTURE.source})|${ESCAPE.source}|${CLASS.source}|.`, "gsu");

/**
 * Gives a function that cuts off an end which may become a mention, such as `@ev`. Disarming it
 * later would change text that is shown already, which a stream that only appends cannot do.
 */
export function partialMentionCutter(mentions: RegExp): (text: string) => string {
  // The same pattern, except that the text may end in place of any atom.
  const source = mentions.source.replace(
    TOKEN,
    (token, structure) => structure ?? `(?:${token}|$)`,
  );
  const partial = new RegExp(`(?:${source})$`, `${mentions.flags.replace(/[gmy]/g, "")}g`);
  return (text) => {
    partial.lastIndex = Math.max(0, text.length - LONGEST_MENTION);
    return text.slice(0, partial.exec(text)?.index);
  };
}
