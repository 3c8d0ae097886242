import { Script } from "node:vm";
import { Refusal } from "../exit.ts";

const CHANNEL_NAME = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;
const MAX_LENGTH = 40;

/** Gives a function that puts a channel's name in place of the template's, in each of its spellings. */
export function channelRenamer(name: string): (text: string) => string {
  if (!CHANNEL_NAME.test(name) || name.length > MAX_LENGTH) {
    throw new Refusal(
      `${JSON.stringify(name.slice(0, 2 * MAX_LENGTH))} cannot name a channel. Use up to ${MAX_LENGTH} lower-case letters, digits and single hyphens, starting with a letter, as in my-chat.`,
    );
  }
  const [placeholder, wanted] = [spellings("acme-chat"), spellings(name)];
  if (!isIdentifier(wanted.camel)) {
    throw new Refusal(
      `JavaScript reserves "${name}", so it cannot name a channel. Try ${name}-chat.`,
    );
  }
  const replacements = new Map(
    Object.entries(placeholder).map(([style, text]) => [text, wanted[style as keyof Spellings]]),
  );
  const pattern = new RegExp([...replacements.keys()].join("|"), "g");
  return (text) => text.replace(pattern, (found) => replacements.get(found) ?? found);
}

type Spellings = Record<"kebab" | "camel" | "pascal" | "title" | "constant", string>;

function spellings(kebab: string): Spellings {
  const words = kebab.split("-");
  const capitalized = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return {
    kebab,
    camel: [words[0], ...capitalized.slice(1)].join(""),
    pascal: capitalized.join(""),
    title: capitalized.join(" "),
    constant: words.join("_").toUpperCase(),
  };
}

function isIdentifier(word: string): boolean {
  try {
    // Parsed under a module's rules, and never run.
    new Script(`"use strict"; async () => { let ${word}; }`);
    return true;
  } catch {
    return false;
  }
}
