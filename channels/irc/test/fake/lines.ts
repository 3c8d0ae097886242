// The wire format, from the Modern IRC and IRCv3 message-tags specifications.

export type Tags = Record<string, string | undefined>;

export interface Command {
  tags: Tags;
  verb: string;
  params: string[];
}

const ESCAPES = { ";": "\\:", " ": "\\s", "\\": "\\\\", "\r": "\\r", "\n": "\\n" };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([raw, code]) => [code, raw]));

export function parseCommand(line: string): Command {
  const [, tagText, middle, trailing] = /^(?:@(\S+) +)?(.*?)(?: :(.*))?$/s.exec(line);
  const [verb, ...params] = middle.split(/ +/);
  const tags = (tagText?.split(";") ?? []).map((tag) => {
    const [, name, value] = /^([^=]*)=?(.*)$/s.exec(tag);
    return [name, value.replace(/\\./g, (code) => UNESCAPES[code] ?? code[1])];
  });
  if (trailing !== undefined) params.push(trailing);
  return { tags: Object.fromEntries(tags), verb: verb.toUpperCase(), params };
}

/** As on a real server, what is over 512 bytes is cut off without a word. */
export function formatLine(tags: Tags, rest: string): string {
  const written = Object.entries(tags)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value.replace(/[; \\\r\n]/g, (raw) => ESCAPES[raw])}`);
  const cut = Buffer.from(rest).subarray(0, 510).toString();
  return `${written.length > 0 ? `@${written.join(";")} ` : ""}${cut}\r\n`;
}

/** What a client shows of a text. */
export const visibleText = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, "");
