// The same parser as one file, which loads in under half the time.
import createMarkdownIt, { type MarkdownIt, type StateBlock } from "markdown-it/browser";
import { literalRule } from "./literal-rule.ts";

type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

// markdown-it drops whatever lies below its own limit, so ours comes first and keeps it as text.
const MAX_BLOCK_LEVEL = 16;
const MAX_PARSER_LEVEL = MAX_BLOCK_LEVEL + 4;
const SAFE_URL = /^(?:https?:\/\/[^/?#]|mailto:.|tel:.)/i;
const UNSAFE_IN_URL = /[\s\p{Cc}<>"`|\\]/gu;
const CELL_BORDER = /(?<!\\)\|/;

let shared: MarkdownIt | undefined;

/** The parser, built on first use. It holds no state between texts. */
export function parser(): MarkdownIt {
  shared ??= createParser();
  return shared;
}

function createParser(): MarkdownIt {
  const md = createMarkdownIt({ html: false, maxNesting: MAX_PARSER_LEVEL });
  // A link that fails this stays as it was typed, as does `handlers[0](event)`.
  md.validateLink = (url) => SAFE_URL.test(url);
  md.normalizeLink = (url) => url.replace(UNSAFE_IN_URL, encodeURIComponent);
  md.normalizeLinkText = (url) => url;
  md.disable(["html_block", "html_inline", "linkify"]);
  md.inline.ruler.at("text", literalRule);

  const rules = md.block.ruler.getRules("");
  const table = rules[0] as BlockRule;
  const paragraph = rules.at(-1) as BlockRule;
  md.block.ruler.at("table", keepingExtraCells(table), { alt: ["paragraph", "reference"] });
  md.block.ruler.before("table", "as_typed", (state, start, end, silent) => {
    const isText = state.level >= MAX_BLOCK_LEVEL || state.src.startsWith(">=", at(state, start));
    return isText && paragraph(state, start, end, silent);
  });
  return md;
}

function at(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

/** GFM discards the cells beyond the header's count. This keeps them in the row's last cell. */
function keepingExtraCells(table: BlockRule): BlockRule {
  return (state, start, end, silent) => {
    const { tokens } = state;
    const first = tokens.length;
    if (!table(state, start, end, silent)) return false;
    let line = start;
    let columns = 0;
    for (const [index, token] of tokens.slice(first).entries()) {
      if (token.type === "th_open") columns++;
      else if (token.type === "tr_open") line = token.map?.[0] ?? line;
      else if (token.type === "tr_close") {
        const row = state.src.slice(at(state, line), state.eMarks[line]).trim();
        const cells = row.split(CELL_BORDER).slice(columns + (row.startsWith("|") ? 1 : 0));
        const lastCell = tokens[first + index - 2];
        for (const cell of cells) {
          if (lastCell && cell.trim()) lastCell.content += ` | ${cell.trim()}`;
        }
      }
    }
    return true;
  };
}
