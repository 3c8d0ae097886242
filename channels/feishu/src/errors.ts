import { HttpError } from "@sendwell/adapter-kit";
import {
  classifyHttpStatus,
  DeliveryError,
  type DeliveryFailureKind,
  type FailureVerdict,
} from "sendwell/channel-outbound";

/** What every answer has. Only the code 0 is a success, whatever the HTTP status. */
export interface Envelope {
  code?: number;
  msg?: string;
}

const APP_THROTTLED = 99991400;
const CHAT_THROTTLED = 230020;
const STILL_SENDING = 230049;
const SEQUENCE_TOO_LOW = 300317;
const CARD_BEING_CLICKED = 200810;
const REFUSALS: [DeliveryFailureKind, number[]][] = [
  ["auth", [514, 10003, 10014, 99991543, 99991661, 99991663, 99991664, 99991665, 99991668]],
  ["permission", [403, 230002, 230006, 230009, 230013, 230026, 230027, 230031, 230035]],
  ["permission", [230053, 230071, 230072, 230075, 300311, 1069303, 99991401, 99991672]],
  ["not_found", [200740, 200750, 230011, 230019, 230110, 231003, 232009, 1069307]],
  ["invalid_payload", [200860, 230001, 230022, 230025, 230028, 230034, 230099, 300305]],
  ["invalid_payload", [200220, 200570, 300301, 300307]],
  // The stream has timed out or closed. Its text is not at fault, and the card can still be replaced.
  ["conflict", [200510, 200850, 300309]],
];

/** Gives the answer of a request, or throws what its code means. */
export async function unwrap<Answer>(call: Promise<Answer & Envelope>): Promise<Answer> {
  const answer = await call.catch((error: unknown) => {
    const body = error instanceof HttpError ? (error.body as Envelope | undefined) : undefined;
    throw body?.code ? refusal(body, error as HttpError) : error;
  });
  if (answer.code !== 0) throw refusal(answer);
  return answer;
}

/** For `catch`: gives `undefined` for a refusal of one of these kinds. */
export function ignoring(...kinds: DeliveryFailureKind[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof DeliveryError && kinds.includes(error.verdict.kind)) return undefined;
    throw error;
  };
}

function refusal({ code = -1, msg }: Envelope, http?: HttpError): DeliveryError {
  return new DeliveryError(`Feishu answered ${code}: ${msg}`, verdictOf(code, http));
}

function verdictOf(code: number, http: HttpError | undefined): FailureVerdict {
  if (code === APP_THROTTLED)
    return classifyHttpStatus(429, http?.headers.get("x-ogw-ratelimit-reset"));
  if (code === CHAT_THROTTLED) return { kind: "rate_limit", scope: "conversation" };
  // The first request may still fail, so only a repeat under the same uuid can tell.
  if (code === STILL_SENDING) return { kind: "transient" };
  if (code === SEQUENCE_TOO_LOW || code === CARD_BEING_CLICKED) {
    return { kind: "transient", certainty: "not_sent" };
  }
  const [kind] = REFUSALS.find(([, codes]) => codes.includes(code)) ?? [];
  return kind ? { kind } : classifyHttpStatus(http?.status ?? 200);
}
