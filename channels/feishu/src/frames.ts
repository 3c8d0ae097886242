import protobuf from "protobufjs/light.js";

/** One frame of the long connection. An answer repeats the frame that it answers. */
export interface Frame {
  seqId: unknown;
  logId: unknown;
  service: number;
  /** 0 for control, 1 for data. */
  method: number;
  headers: { key: string; value: string }[];
  payload?: Uint8Array;
}

const SCHEMA = {
  nested: {
    Header: {
      edition: "proto2",
      fields: { key: { id: 1, type: "string" }, value: { id: 2, type: "string" } },
    },
    Frame: {
      edition: "proto2",
      fields: {
        seqId: { id: 1, type: "uint64", rule: "required" },
        logId: { id: 2, type: "uint64", rule: "required" },
        service: { id: 3, type: "int32", rule: "required" },
        method: { id: 4, type: "int32", rule: "required" },
        headers: { id: 5, type: "Header", rule: "repeated" },
        payloadEncoding: { id: 6, type: "string" },
        payloadType: { id: 7, type: "string" },
        payload: { id: 8, type: "bytes" },
        logIdNew: { id: 9, type: "string" },
      },
    },
  },
};

/** Reads and writes the frames of one connection, and joins the events that come in pieces. */
export class Frames {
  readonly #type = protobuf.Root.fromJSON(SCHEMA).lookupType("Frame");
  readonly #pieces = new Map<string, Map<number, Uint8Array>>();

  encode(frame: Frame): Uint8Array {
    return this.#type.encode(frame).finish();
  }

  decode(bytes: Uint8Array): Frame {
    return this.#type.decode(bytes) as unknown as Frame;
  }

  /** The event that this frame completes, if it completes one. */
  eventOf({ headers, payload = new Uint8Array() }: Frame): string | undefined {
    const named = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
    const { type, message_id: id = "", sum = 1, seq = 0 } = named;
    if (type !== "event") return undefined;
    const pieces = (this.#pieces.get(id) ?? new Map()).set(Number(seq), payload);
    this.#pieces.set(id, pieces);
    if (pieces.size < Number(sum)) return undefined;
    this.#pieces.delete(id);
    return Buffer.concat(
      [...pieces].sort(([a], [b]) => a - b).map(([, bytes]) => bytes),
    ).toString();
  }
}
