import { HttpError } from "@sendwell/adapter-kit";
import { classifyHttpStatus, DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

interface Problem {
  code?: number;
  err_code?: number;
  message?: string;
}

const VERDICTS: [FailureVerdict, number[]][] = [
  [{ kind: "auth" }, [11241, 11243, 11244, 10004, 100007, 100016]],
  [{ kind: "rate_limit" }, [50002, 100001]],
  [{ kind: "rate_limit", scope: "conversation" }, [22009, 40034100]],
  [{ kind: "transient", certainty: "not_sent" }, [11242, 304082, 304083, 40034004, 40054006]],
  // A fault inside QQ, whatever the status. The message may have gone out.
  [{ kind: "transient" }, [50001, 50055001, 50055002, 50055006]],
  [{ kind: "permission" }, [11253, 40034105, 40054002, 40054003, 40054004, 40054013]],
  [{ kind: "permission" }, [40054016, 40062003, 40064004]],
  [{ kind: "invalid_payload" }, [22006, 50056, 304003, 304036, 40054007, 40054010, 40054018]],
  // This `msg_seq` has been used.
  [{ kind: "conflict" }, [40054005]],
  // The reply window has closed, its count is used up, or QQ does not know the message.
  [{ kind: "permission", prepareAgain: true }, [304027, 304103, 40034005, 40034024, 40034128]],
  // Held for review: it may yet appear, and a repeat would be held too.
  [{ kind: "permission", certainty: "maybe_sent" }, [304023, 304024]],
];

/** Gives the answer of a request, or throws what its code means. A 2xx can hold a failure too. */
export async function unwrap<Answer>(call: Promise<Answer>): Promise<Answer> {
  const answer = await call.catch((error: unknown) => {
    if (!(error instanceof HttpError)) throw error;
    const usual = classifyHttpStatus(error.status, error.headers.get("retry-after"));
    throw failureOf(error.body, usual) ?? new DeliveryError(error.message, usual);
  });
  const failure = failureOf(answer, { kind: "unknown" });
  if (failure) throw failure;
  return answer;
}

function failureOf(body: unknown, usual: FailureVerdict): DeliveryError | undefined {
  const { code, err_code: detail, message } = (body ?? {}) as Problem;
  if (!code && !detail) return undefined;
  const verdictOf = (one = 0): FailureVerdict | undefined =>
    VERDICTS.find(([, codes]) => codes.includes(one))?.[0];
  const verdict = verdictOf(code) ?? verdictOf(detail) ?? usual;
  const { retryAfterMs } = usual;
  return new DeliveryError(`QQ answered ${code || detail}: ${message}`, {
    retryAfterMs,
    ...verdict,
  });
}
