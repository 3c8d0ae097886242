/** A valid one-pixel PNG, for platforms that look inside. */
export function samplePng(): Buffer {
  return Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  );
}

/** Whether these bytes are those of `samplePng`. */
export function isSamplePng(bytes: Uint8Array | undefined): boolean {
  return bytes !== undefined && samplePng().equals(bytes);
}

/** For platforms that take files only by URL. No such host can exist, and nothing fetches it. */
export const SAMPLE_URL = "https://media.invalid/pixel.png";
