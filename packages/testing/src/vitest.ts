import type { ChannelFixture } from "@sendwell/channel-outbound/proofs";
import { describe, test } from "vitest";
import { conformanceChecks } from "./conformance/suite.ts";

export * from "./stage.ts";

/** Options for `describeChannel`. */
export interface DescribeChannelOptions {
  /** Checks that the platform itself cannot meet, by name, each with the reason. The reason is shown in the report. */
  skip?: Readonly<Record<string, string>>;
}

const TEST_TIMEOUT_MS = 60_000;

/** Declares the whole conformance suite for a channel, as one vitest test for each check. */
export function describeChannel<Options>(
  title: string,
  fixture: ChannelFixture<Options>,
  { skip = {} }: DescribeChannelOptions = {},
): void {
  const checks = conformanceChecks(fixture);
  const names = checks.map(({ name }) => name);
  const stray = Object.keys(skip).find((name) => !names.includes(name));
  if (stray)
    throw new Error(`There is no check "${stray}" to skip. There are: ${names.join(", ")}.`);

  describe(title, () => {
    for (const { name, claim, run } of checks) {
      test(`${name}: ${claim}`, { timeout: TEST_TIMEOUT_MS }, async (context) => {
        if (name in skip) context.skip(skip[name]);
        const result = await run();
        if (result.status === "not_applicable") context.skip(result.reason);
      });
    }
  });
}
