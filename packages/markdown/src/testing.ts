export { checkTextRenderer, type TextRendererChecks } from "./testing/check.ts";
