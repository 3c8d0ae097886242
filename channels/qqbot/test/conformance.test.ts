import { describeChannel } from "@sendwell/testing/vitest";
import { qqbotFixture } from "./fixture.ts";

const NO_EDITS = "QQ edits nothing but an open stream";
const skip = { edit: NO_EDITS, wideEdit: NO_EDITS };

describeChannel("on the gateway", qqbotFixture(), { skip });
describeChannel("by webhook", qqbotFixture({ webhook: true }), { skip });
