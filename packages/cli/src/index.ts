export { main } from "./main.ts";
export type { SendwellConfig } from "./project/config.ts";
export { serveUi, type UiOptions, type UiServer } from "./ui/server.ts";
