import { describe, expect, test } from "vitest";
import { markupDialect, textRenderer } from "../src/index.ts";
import { cases, MARKDOWN, PLAIN, reader, rendererFor, texts } from "./dialects.ts";

test.each([
  String.raw`C:\pkg\__init__.py and C:\a\*.txt or D:\*.md`,
  String.raw`\d+\.\d+`,
  String.raw`¯\_(ツ)_/¯`,
  "x**2 + y**2",
  "https://example.com/_a_/__b__",
  "one\ntwo",
  "make \\\nall",
  "42.",
  "+",
  "#",
  ">= 5",
  "list[0]()",
  "[x](javascript:alert(1))",
  "![x](data:image/png;base64,AA)",
  "<file:///etc/passwd>",
  "[unused]: https://example.com",
  "1. a\n5. b",
])("%j arrives as typed", (source) => {
  expect(rendererFor("ranges").render(source, MARKDOWN)).toEqual([{ text: source, markup: [] }]);
});

test.each([
  ['[a](https://a.b "title")', 'a (https://a.b) "title"'],
  ["[a][1]\n\n[1]: https://a.b\n[1]: https://c.d", "a (https://a.b)\n\n[1]: https://c.d"],
  ["[![alt](https://a.b/i)](https://c.d)", "alt (https://a.b/i) (https://c.d)"],
  ["```js title=a.js\nx\n```", "title=a.js\n\nx"],
  ["|a|b|\n|-|-|\n|1|2|3|4|", "a | b\n1 | 2 | 3 | 4"],
  ["|a|b|c|d|\n|-|-|-|-|\n|1||3||\n||2|||", "a: 1\nc: 3\nd:\n\nb: 2"],
  ["- [x] done\n- [ ] open", "☑ done\n☐ open"],
  ["1. a\n1. b", "1. a\n2. b"],
  ["a\ud800b", "a\ufffdb"],
])("%j reads as %j without formatting", (source, expected) => {
  expect(texts("plain", source)).toEqual([expected]);
});

test("text below any depth of nesting arrives", () => {
  for (const opener of ["> ", "- ", "[", "![", "*a "]) {
    expect(texts("plain", `${opener.repeat(5000)}deep`).join("")).toContain("deep");
  }
});

test.each(cases)("%s gives CRLF and a BOM the same result as clean input", (_, { dialect }) => {
  const renderer = textRenderer({ dialect, limit: { size: 100, unit: "utf16" } });
  const source = "# a\n\nb\nc\n\n```\nd\ne\n```\n";
  for (const options of [MARKDOWN, PLAIN]) {
    const saved = `\ufeff${source.replaceAll("\n", "\r\n")}`;
    expect(renderer.render(saved, options)).toEqual(renderer.render(source, options));
  }
});

test.each(cases)("%s gives no parts for nothing visible", (_, { dialect }) => {
  const renderer = textRenderer({ dialect, limit: { size: 100, unit: "utf16" } });
  for (const source of ["", " \n\t", "\u200b", "```\n```", "&nbsp;", "` `", "**\u200b**"]) {
    expect(renderer.render(source, MARKDOWN), source).toEqual([]);
  }
});

test("ranges count UTF-16 units, and carry URLs and languages", () => {
  expect(rendererFor("ranges").render("😀 **[a](https://a.b)**\n```js\nb\n```", MARKDOWN)).toEqual([
    {
      text: "😀 a\n\nb",
      markup: [
        { style: "bold", offset: 3, length: 1 },
        { style: "link", offset: 3, length: 1, url: "https://a.b" },
        { style: "codeBlock", offset: 6, length: 1, language: "js" },
      ],
    },
  ]);
});

test("HTML keeps text and URLs from becoming tags or attributes", () => {
  const [part] = rendererFor("html").render('<img src=x> [a](https://a.b/"onclick=x)', MARKDOWN);
  expect(part?.markup).toBe('&lt;img src=x&gt; <a href="https://a.b/%22onclick=x">a</a>');
});

test("Markdown means the same after it is written again", () => {
  const source =
    "## a *b*\n\n**c `` ` `` ~~d~~** \\*e\\* wow\\![f](https://a.b)\n\n3. g\n   - h\n\n> i\n>\n> ````\n> ```\n> ````\n\n|j|\n|-:|\n|`k\\|l`|";
  expect(reader.render(texts("markdown", source).join(""))).toBe(reader.render(source));
});

test("single-asterisk markup converts styles and disarms typed markers", () => {
  expect(texts("singleAsterisk", "# T\n**a\nb** *c* ~~d~~ [e](https://a.b?f&g)")).toEqual([
    "*T*\n\n*a*\n*b* _c_ ~d~ <https://a.b?f&amp;g|e>",
  ]);
  expect(texts("singleAsterisk", "\\*a\\*")).toEqual(["\u200b*\u200ba*"]);
});

test("markers inside a word are escaped where the platform applies them", () => {
  const written = (options) =>
    textRenderer({ dialect: markupDialect(options), limit: { size: 99, unit: "utf16" } })
      .render("2*3*4", MARKDOWN)
      .map(({ text }) => text.replaceAll("\u200b", "|"));
  expect(written({ escape: "zero-width" })).toEqual(["2*3*4"]);
  expect(written({ escape: "zero-width", markersInWords: true })).toEqual(["2|*|3|*|4"]);
  expect(written({ escape: "entity" })).toEqual(["2&#42;3&#42;4"]);
});

test("entities stand in for every backslash", () => {
  const source = "# a \\#\n\n1\\. b\n\\- c\\![d](https://a.b)";
  expect(texts("entities", source)).toEqual([
    "# a &#35;\n\n1&#46; b\n&#45; c&#33;[d](https://a.b)",
  ]);
});

test("a carriage return cannot be smuggled in as an entity", () => {
  expect(texts("plain", "a&#13;b")).toEqual(["a\nb"]);
});

describe("mentions", () => {
  const limit = { size: 12, unit: "utf16" } as const;

  test("pass unescaped when they are allowed", () => {
    const parts = rendererFor("singleAsterisk").render("<!channel> <b>", {
      ...MARKDOWN,
      allowMentions: true,
    });
    expect(parts).toEqual([{ text: "<!channel> &lt;b&gt;" }]);
  });

  test("are disarmed where a cut or a marker makes one", () => {
    const renderer = textRenderer({ dialect: markupDialect({ mentions: /\B@all\b/ }), limit });
    for (const source of ["@all**x**", `${"x".repeat(12)}@all`]) {
      expect(JSON.stringify(renderer.render(source, MARKDOWN))).not.toContain("@all");
    }
  });

  test("are disarmed where encoding joins one, or code is written as text", () => {
    const encode = (text: string) => text.replaceAll("\x02", "");
    const dialect = markupDialect({ mentions: /@all/, mentionsInCode: false, code: false, encode });
    for (const source of ["@a\x02ll", "`@all`"]) {
      expect(textRenderer({ dialect, limit }).render(source, MARKDOWN)).toEqual([
        { text: "@\u200ball" },
      ]);
    }
  });

  describe.each(["backslash", "entity", "zero-width", "none"] as const)("of markers, %s", (way) => {
    const mentions = /@\*\*all\*\*/;
    const renderer = textRenderer({
      dialect: markupDialect({ mentions, escape: way, mentionsInCode: false }),
      limit: { size: 99, unit: "utf16" },
    });
    const written = (source, options) => renderer.render(source, options)[0]?.text;

    test("are disarmed, however they were typed", () => {
      for (const source of ["@**all**", "@__all__", "# ~~`a` @**all**~~", "> @**all\nof you**"]) {
        expect(written(source, MARKDOWN)).toContain("@\u200b**all**");
        expect(written(source, PLAIN)).not.toMatch(mentions);
      }
      expect(written("*`@**all**`* @**all**", MARKDOWN)).toBe("*`@**all**`* @\u200b**all**");
    });

    test.each([MARKDOWN, PLAIN])("pass when they are allowed, as $format", (options) => {
      expect(written("Hi @**all**", { ...options, allowMentions: true })).toBe("Hi @**all**");
    });

    test("never show in a stream", () => {
      const stream = renderer.stream(MARKDOWN);
      for (const character of "Hi @**all** and @__all__ too") {
        stream.push(character);
        expect(JSON.stringify(stream.parts())).not.toMatch(mentions);
      }
      expect(JSON.stringify(stream.parts())).toContain("too");
    });
  });

  test("stay exact in code that cannot ping", () => {
    const dialect = markupDialect({ mentions: /@all/, mentionsInCode: false });
    expect(textRenderer({ dialect, limit }).render("`@all` @all", MARKDOWN)).toEqual([
      { text: "`@all` @\u200ball" },
    ]);
  });
});
