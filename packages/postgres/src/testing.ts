export { hasPostgres } from "./testing/programs.ts";
export { type PostgresServer, startPostgres } from "./testing/server.ts";
