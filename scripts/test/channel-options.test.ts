import { join } from "node:path";
import { expect, test } from "vitest";
import { publishedPackages, ROOT } from "../workspace.ts";

const platforms = publishedPackages().filter(
  ({ folder }) => folder.startsWith("channels") && !folder.endsWith("qa"),
);

/** A channel's function is named after its package and subpath, as `whatsappWeb` is. */
async function factoriesOf({ folder, manifest }) {
  const letters = (name) => name.replace(/[^a-z]/gi, "").toLowerCase();
  const found = [];
  for (const [subpath, conditions] of Object.entries(manifest.exports)) {
    const wanted = letters(folder.slice("channels".length) + subpath);
    const exported = await import(join(ROOT, folder, conditions["sendwell-source"]));
    found.push(...Object.entries(exported).filter(([name]) => letters(name) === wanted));
  }
  return found.map(([, factory]) => factory);
}

test.each(platforms)("$folder refuses a misspelt option, and names the right one", async (one) => {
  const factories = await factoriesOf(one);
  expect(factories).not.toEqual([]);
  for (const factory of factories) {
    expect(() => factory({ accountID: "second" })).toThrow(
      expect.objectContaining({
        code: "invalid_option",
        message: expect.stringMatching(/has no "accountID"\. Did you mean "accountId"\?$/),
      }),
    );
  }
});
