// What `sendwell` is built on. Bots and adapters do not need it.
export { listDeadLetters, settleDeadLetter } from "./dead-letters.ts";
export { type InboxEvent, parseEvent } from "./event.ts";
export { Inbox } from "./inbox.ts";
export { INBOX_OPTIONS } from "./options.ts";
export { plainResponse } from "./webhook/serve.ts";
export { serveStatuses } from "./webhook/statuses.ts";
