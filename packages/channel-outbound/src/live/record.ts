import type {
  ChannelMessage,
  DeliveryFailure,
  ReceiptPart,
  RenderedUnit,
  TextPart,
} from "@sendwell/core";
import { digest, type EntryHost, EntrySpace } from "@sendwell/core/runtime";

/** One platform message of a preview. */
export interface Slot {
  part: ReceiptPart;
  /** Of what it shows, when that is certain. */
  shows?: string;
  /** It is a native stream, which only an edit closes. */
  streaming?: boolean;
  edits: number;
}

/** What is stored about a preview, so that a later process can take it over or remove it. */
export interface PreviewRecord {
  message: ChannelMessage;
  slots: Slot[];
  /** Written before each call that makes a message, and cleared once its outcome is known. */
  creating?: { sendId: string; at: number; unit: RenderedUnit; streaming?: boolean };
  /** The adapter answered the call in `creating` with something other than a receipt. */
  misanswer?: DeliveryFailure;
  visibleSince?: number;
  /** The final answer must be a fresh message: one came after the preview, or an edit may yet land. */
  spoiled?: boolean;
}

/** The stored previews, by their owners' keys. */
export function previewRecords(host: EntryHost): EntrySpace<PreviewRecord> {
  return new EntrySpace(host, "previews");
}

export function signatureOf(part: TextPart): string {
  return digest(part.markup === undefined ? part.text : JSON.stringify([part.text, part.markup]));
}

/** Edits are not stored one by one, so a stored record cannot say what an edited message shows. */
export function toStored(record: PreviewRecord): PreviewRecord {
  const slots = record.slots.map((slot) => (slot.edits > 0 ? { ...slot, shows: undefined } : slot));
  return { ...record, slots };
}
