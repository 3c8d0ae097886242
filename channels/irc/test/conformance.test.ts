import { describeChannel } from "@sendwell/testing/vitest";
import { ircFixture } from "./fixture.ts";

describeChannel("with IRCv3", ircFixture());
describeChannel("without IRCv3", ircFixture({ bare: true }), {
  skip: {
    catchUp: "The server keeps no history",
    replyTo: "A reply is a message tag",
    react: "A reaction is a message tag",
    delete: "Deleting needs draft/message-redaction",
  },
});
