const WORDS =
  "the order shipped today and your invoice is ready for review before noon on Friday".split(" ");

// Made beforehand, so that writing the text is not part of what is timed.
const SENTENCES = Array.from({ length: 11 * WORDS.length }, (_, sentence) => {
  const word = (_: unknown, index: number) => WORDS[(sentence * 7 + index * 3) % WORDS.length];
  return Array.from({ length: 6 + (sentence % 11) }, word).join(" ");
});

/** A sentence that differs from call to call, in words and in length. */
export function plainText(sequence: number): string {
  return `${SENTENCES[sequence % SENTENCES.length]} ${sequence}`;
}

export function shortMarkdown(sequence: number): string {
  return `**Done.** ${plainText(sequence)}. See \`job-${sequence}\` in [the log](https://example.com/${sequence}).`;
}

/** An answer of headings, prose, lists and code, of about the given length. */
export function longMarkdown(sequence: number, length = 9000): string {
  let text = "";
  for (let section = sequence; text.length < length; section++) {
    text += `## Step ${section}\n\n${shortMarkdown(section)} ${plainText(section + 1)}, *in short*.\n\n`;
    text += `- ${plainText(section + 2)}\n- **${plainText(section + 3)}**\n\n`;
    if (section % 3 === 0) text += `\`\`\`ts\nconst total = items.length * ${section};\n\`\`\`\n\n`;
  }
  return text;
}
