import type { DeliveryFailure } from "../failure/failure.ts";
import type { ChannelMessage, MessageTarget } from "../model/message.ts";
import type { Poll } from "../model/payload.ts";
import type { RenderedUnit, StoredMedia, UnitDraft } from "../model/unit.ts";
import type { TextRenderer } from "./text.ts";

/** How a platform takes files. */
export interface MediaRules<Markup = unknown> {
  /** Default: `bytes`, so a URL is downloaded first. With `url`, bytes are refused. */
  takes?: "bytes" | "url" | "both";
  /** Larger files are refused before anything is stored. Default and ceiling: 100 MB. */
  maxBytes?: number;
  /** Text that fits in one part rides on the first file. Without this, text is its own message. */
  caption?: TextRenderer<Markup>;
  /** How many files one message holds. Default: 1. */
  albumSize?: number;
  /** Neighbouring files with the same answer may share a message; `undefined` goes alone. */
  albumGroup?(media: StoredMedia): string | undefined;
}

/** How the core cuts a message into units for this platform. It all happens before the intent is stored. */
export interface MessageRenderAdapter<Markup = unknown> {
  /** Without one, text is sent as written, in one piece. */
  text?: TextRenderer<Markup>;
  media?: MediaRules<Markup>;
  /** Buttons beyond these limits, or without this, are shown as text. `text` renders the text beside them. */
  buttons?: {
    max: number;
    maxLabelLength?: number;
    text?: TextRenderer<Markup>;
    /** Where the platform has buttons. Default: every kind of conversation. */
    targets?: readonly MessageTarget["kind"][];
  };
  /** Whether the platform has cards. Otherwise they are shown as text. */
  cards?: boolean;
  /** Whether `native` content is understood. Otherwise it is refused. */
  native?: boolean;
  /** A poll that does not fit is shown as text. */
  fitsPoll?(poll: Poll): boolean;
  /** Where the platform has polls. Elsewhere they are shown as text. Default: every kind of conversation. */
  pollTargets?: readonly MessageTarget["kind"][];
  /** The last word on the units: merge them, add to them, or throw to refuse the message. */
  units?(units: UnitDraft<Markup>[], message: ChannelMessage): UnitDraft<Markup>[];
  /** Simpler units to stand in for one that the platform provably refused as invalid. */
  fallback?(unit: RenderedUnit<Markup>, failure: DeliveryFailure): UnitDraft<Markup>[] | undefined;
}
