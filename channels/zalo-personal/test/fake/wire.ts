import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";

const ZERO_IV = Buffer.alloc(16);

export function encrypt(key: Buffer, json: object): string {
  const cipher = createCipheriv("aes-256-cbc", key, ZERO_IV);
  return Buffer.concat([cipher.update(JSON.stringify(json)), cipher.final()]).toString("base64");
}

export function decrypt<Params>(key: Buffer, text: string): Params {
  const cipher = createDecipheriv("aes-256-cbc", key, ZERO_IV);
  return JSON.parse(Buffer.concat([cipher.update(text, "base64"), cipher.final()]).toString());
}

/** The key of a login, which both sides pick out of two values in its query. */
export function loginKey(query: URLSearchParams): Buffer {
  const everyOther = (text: string, first: number) => [...text].filter((_, at) => at % 2 === first);
  const zcid = query.get("zcid") ?? "";
  const digest = hash("md5", query.get("zcid_ext") ?? "").toUpperCase();
  const picked = [
    everyOther(digest, 0).slice(0, 8),
    everyOther(zcid, 0).slice(0, 12),
    everyOther(zcid, 1).reverse().slice(0, 12),
  ];
  return Buffer.from(picked.flat().join(""));
}

export function frame(command: number, subCommand: number, json: object): Buffer {
  const header = Buffer.from([1, command & 255, command >> 8, subCommand]);
  return Buffer.concat([header, Buffer.from(JSON.stringify(json))]);
}

/** An event under the socket's key, in AES-GCM. */
export function sealed(key: Buffer, data: object): object {
  const [iv, associated] = [randomBytes(16), randomBytes(16)];
  const cipher = createCipheriv("aes-256-gcm", key, iv).setAAD(associated);
  const body = [cipher.update(JSON.stringify({ error_code: 0, data })), cipher.final()];
  const whole = Buffer.concat([iv, associated, ...body, cipher.getAuthTag()]);
  return { encrypt: 3, data: encodeURIComponent(whole.toString("base64")) };
}
