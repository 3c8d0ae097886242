import { describeChannel } from "@sendwell/testing/vitest";
import { zaloFixture } from "./fixture.ts";

const unconfirmed = "Zalo does not say whether updates wait while nobody polls";

describeChannel("Zalo by webhook", zaloFixture());
describeChannel("Zalo by polling", zaloFixture({ polling: true }), {
  skip: { oldHistory: unconfirmed, catchUp: unconfirmed },
});
