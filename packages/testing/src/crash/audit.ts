import type { HeldMessage } from "@sendwell/channel-outbound/proofs";
import type { ChannelMessageAdapter } from "@sendwell/core";
import type { Testimony } from "./testimony.ts";
import { type Errand, marksIn } from "./workload.ts";

// A unit in doubt is sent again at most twice.
const MAX_COPIES = 3;

/** What a channel does about a call that may have landed. Only the last two can leave a repeat or a gap. */
export type Guarantee = "native_key" | "reconcile" | "at_least_once" | "hold";

/** Everything that a verdict rests on. */
export interface Evidence {
  guarantee: Guarantee;
  /** What the bot owes. */
  errands: readonly Errand[];
  /** For each conversation, the bot's messages that the platform holds, oldest first. */
  shown: readonly (readonly HeldMessage[])[];
  testimony: Testimony;
  /** The errands for which the creation of a preview was begun. */
  previewed: ReadonlySet<number>;
  /** The conversation of each `preview.orphaned` event. */
  orphanReports: readonly number[];
}

/** What the platform holds, against what was owed. */
export interface Tally {
  /** Messages that arrived whole. */
  delivered: number;
  /** Messages that did not, and that `bot.held()` does not list either. */
  lost: number;
  outOfOrder: number;
  /** Surplus copies that are marked `possibleDuplicate`, or belong to a held message. */
  markedRepeats: number;
  /** Surplus copies that nothing excuses. */
  duplicates: number;
  /** Messages that `bot.held()` lists. They may also have arrived. */
  held: number;
  /** Previews whose creation was in doubt, and which stayed behind. */
  leftoverPreviews: number;
  /** Each breach of the guarantee, in words. */
  violations: string[];
}

/** One platform message, as far as it belongs to one errand. */
interface Piece {
  message: HeldMessage;
  parts: number[];
}

export function guaranteeOf({ unknownSend, send }: ChannelMessageAdapter): Guarantee {
  if (unknownSend?.nativeKeyWindowMs) return "native_key";
  if (send.reconcileUnknownSend) return "reconcile";
  return unknownSend?.atLeastOnce?.includes("reply") ? "at_least_once" : "hold";
}

/** Compares what the platform holds with what the bot owed and the channel declared. */
export function audit(evidence: Evidence): Tally {
  const tally = { ...emptyTally(), violations: [...evidence.testimony.failures] };
  for (const [conversation, messages] of evidence.shown.entries()) {
    const errands = evidence.errands.filter((errand) => errand.conversation === conversation);
    const pieces = piecesByErrand(messages, errands, tally);
    const leftovers = new Set<HeldMessage>();
    for (const errand of errands) {
      const { found, leftover } = judge(errand, pieces.get(errand.id) ?? [], evidence);
      if (leftover) leftovers.add(leftover);
      addUp(tally, found);
    }
    const reports = evidence.orphanReports.filter((one) => one === conversation).length;
    tally.leftoverPreviews += leftovers.size;
    if (leftovers.size > reports) {
      tally.violations.push(
        `${leftovers.size} previews stayed behind, and ${reports} were reported`,
      );
    }
    const answers = messages.filter((message) => !leftovers.has(message));
    // Each thread is a lane of its own, and some channels open one for every answer.
    for (const lane of Map.groupBy(answers, ({ threadId }) => threadId).values()) {
      checkOrder(lane, errands, tally);
    }
  }
  return tally;
}

function piecesByErrand(
  messages: readonly HeldMessage[],
  errands: Errand[],
  tally: Tally,
): Map<number, Piece[]> {
  const pieces = new Map(errands.map(({ id }): [number, Piece[]] => [id, []]));
  for (const message of messages) {
    const marks = Map.groupBy(marksIn(textOf(message)), ({ errand }) => errand);
    if (marks.size === 0 || marks.keys().some((id) => !pieces.has(id))) {
      tally.violations.push(`nobody asked for "${textOf(message)}" in this conversation`);
    }
    for (const [id, own] of marks) {
      pieces.get(id)?.push({ message, parts: own.map(({ part }) => part) });
    }
  }
  return pieces;
}

/** A stream may leave one message behind: the preview whose creation was in doubt. */
function judge(
  errand: Errand,
  pieces: Piece[],
  evidence: Evidence,
): { found: Tally; leftover?: HeldMessage } {
  const found = count(errand, pieces, evidence);
  if (found.violations.length === 0 || !evidence.previewed.has(errand.id)) return { found };
  // Its id is unknown, so it cannot have been edited.
  for (const piece of pieces.filter(({ message }) => message.earlierTexts.length === 0)) {
    const without = count(errand, pieces.toSpliced(pieces.indexOf(piece), 1), evidence);
    if (without.violations.length === 0) return { found: without, leftover: piece.message };
  }
  return { found };
}

function count(errand: Errand, pieces: Piece[], { guarantee, testimony }: Evidence): Tally {
  const tally = emptyTally();
  const breach = (what: string): void => {
    const shown = pieces.map(({ parts }) => `[${parts}]`).join(" ") || "nothing";
    const name = `${errand.kind} ${errand.id}, of ${errand.parts} parts,`;
    tally.violations.push(`${name} ${what}: the platform shows ${shown}`);
  };
  const mayRepeat = guarantee === "at_least_once" && errand.kind !== "send";
  const held = testimony.held.find((mark) => mark.errand === errand.id);
  if (held) {
    tally.held++;
    const mayHold = mayRepeat ? held.calls >= MAX_COPIES : !isExact(guarantee);
    if (!mayHold) breach(`is held, although the guarantee is ${guarantee}`);
  }

  const excused = [...testimony.marked, ...testimony.held].filter((m) => m.errand === errand.id);
  const parts: number[] = [];
  for (const run of runsOfCopies(pieces)) {
    const own = run[0]?.parts ?? [];
    const isExcused = mayRepeat && excused.some(({ part }) => own.includes(part));
    const allowed = isExcused ? Math.min(run.length, MAX_COPIES) : 1;
    tally.markedRepeats += allowed - 1;
    tally.duplicates += run.length - allowed;
    parts.push(...own);
  }
  const distinct = [...new Set(parts)];
  tally.duplicates += parts.length - distinct.length;
  if (tally.duplicates > 0) breach("has a duplicate that is not excused");

  const owed = held?.part ?? errand.parts;
  if (distinct.filter((part) => part < owed).length < owed) {
    tally.lost++;
    breach("is lost");
  } else if (distinct.some((part, index) => part !== index)) {
    tally.outOfOrder++;
    breach("has its parts out of order");
  }
  if (distinct.length === errand.parts) tally.delivered++;
  if (!held && pieces.some(({ message }) => message.streaming)) breach("was left streaming");
  return tally;
}

/** A repeat follows its original at once, because the lane waits for it. */
function runsOfCopies(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last && String(last[0]?.parts) === String(piece.parts)) last.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

/** Answers follow the order of the questions, and sends the order of the calls. */
function checkOrder(messages: readonly HeldMessage[], errands: Errand[], tally: Tally): void {
  const sends = new Set(errands.flatMap(({ id, kind }) => (kind === "send" ? id : [])));
  const marks = messages.flatMap((message) =>
    marksIn(textOf(message)).map(({ errand }) => ({ id: errand, threadId: message.threadId })),
  );
  // Answers that each start a thread are in lanes of their own.
  const lines = Map.groupBy(marks, ({ id, threadId }) => sends.has(id) || threadId);
  for (const line of lines.values()) {
    for (const [index, { id }] of line.entries()) {
      const before = line[index - 1]?.id ?? id;
      if (before <= id) continue;
      tally.outOfOrder++;
      tally.violations.push(`message ${id} is out of order: it stands after ${before}`);
    }
  }
}

function isExact(guarantee: Guarantee): boolean {
  return guarantee === "native_key" || guarantee === "reconcile";
}

function textOf({ text, card = [] }: HeldMessage): string {
  return marksIn(text).length > 0 ? text : [text, ...card].join(" ");
}

function emptyTally(): Tally {
  return {
    ...{ delivered: 0, lost: 0, outOfOrder: 0, markedRepeats: 0, duplicates: 0, held: 0 },
    ...{ leftoverPreviews: 0, violations: [] },
  };
}

function addUp(total: Tally, { violations, ...counts }: Tally): void {
  total.violations.push(...violations);
  for (const name of Object.keys(counts) as (keyof typeof counts)[]) total[name] += counts[name];
}
