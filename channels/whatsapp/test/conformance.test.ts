import { describeChannel } from "@sendwell/testing/vitest";
import { whatsappFixture } from "./fixture.ts";
import { whatsappWebFixture } from "./web/fixture.ts";

describeChannel("the Cloud API", whatsappFixture());
describeChannel("a linked device", whatsappWebFixture());
