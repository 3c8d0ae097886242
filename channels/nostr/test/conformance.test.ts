import { describeChannel } from "@sendwell/testing/vitest";
import { nostrFixture } from "./fixture.ts";

describeChannel("nostr", nostrFixture());
