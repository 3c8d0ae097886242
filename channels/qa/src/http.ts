import { type QaCall, QaError, type QaErrorDetails, type Transport } from "./protocol.ts";

/** Calls a platform that another process serves. */
export function httpTransport(url: string): Transport {
  return async (call, signal) => {
    const response = await fetch(url, { method: "POST", body: JSON.stringify(call), signal });
    const answer = await response.json();
    if (response.ok) return answer;
    const { message, details } = answer as { message: string; details: QaErrorDetails };
    throw new QaError(response.status, message, details);
  };
}

/** The other end of `httpTransport`. A refusal becomes its status, and any other error a cut connection. */
export async function answerOverHttp(transport: Transport, request: Request): Promise<Response> {
  const call = (await request.json()) as QaCall;
  try {
    return Response.json((await transport(call, request.signal)) ?? null);
  } catch (error) {
    if (!(error instanceof QaError)) return Response.error();
    const { message, details, status } = error;
    return Response.json({ message, details }, { status });
  }
}
