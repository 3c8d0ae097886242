import { describeChannel } from "@sendwell/testing/vitest";
import { tlonFixture } from "./fixture.ts";

const noEdits = "These checks use a direct message, which Tlon cannot edit";

describeChannel("tlon", tlonFixture(), { skip: { edit: noEdits, wideEdit: noEdits } });
