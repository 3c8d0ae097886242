import { createSendwell } from "sendwell";
import { answerQuestions } from "../../../testing/src/crash/workload.ts";
import { mortal } from "../mortal.ts";

/** The crash harness's bot, inside this process. It dies at the first point for which `diesAt` says so. */
export function mortalBot({ platform, session, clock, options, diesAt, onPreview }) {
  const life = mortal(clock, diesAt);
  const notePreview = ({ previewOf }) => previewOf === undefined || onPreview(previewOf);
  const bot = createSendwell({
    ...options,
    channels: [life.channel(platform.channel(), notePreview)],
    store: life.store(session),
    clock: life.clock,
    logger: false,
    onMessage: answerQuestions(life.clock),
  });
  // Only to free its long poll and its listeners. All that a stop would store is cut off.
  life.died.then(() => setImmediate(() => bot.stop({ drainMs: 0 }).catch(() => {})));
  /** A webhook whose connection is cut by the death. */
  const fetch = (request) =>
    Promise.race([bot.fetch(request), life.died.then(() => Response.error())]);
  return Object.assign(life, { bot, fetch });
}
