// The store of a bot in another process.
export { postgresStore as default } from "../../src/index.ts";
