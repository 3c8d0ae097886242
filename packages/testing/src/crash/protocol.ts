import type { Json } from "@sendwell/core";
import type { LivePreference } from "sendwell";
import type { FixtureSource } from "./options.ts";
import type { Testimony } from "./testimony.ts";
import type { Errand } from "./workload.ts";

/** The points inside the bot at which it can kill itself. */
export type Tripwire = "before_commit" | "after_commit" | "before_call" | "after_call";

/** All that a bot's process needs. */
export interface BotSetup {
  fixture: FixtureSource;
  adapterOptions: unknown;
  store: { url: string; options?: Json } | { path: string };
  live: LivePreference | undefined;
  receives: boolean;
}

/** How the bot is doing. */
export interface Pulse {
  /** Events and messages that still wait in the store. */
  backlog: number;
  /** If it only waits for time to pass: how long, until its next timer. */
  idleForMs: number | undefined;
}

/** What the harness can ask of a bot's process. */
export interface BotCommands {
  load(setup: BotSetup): Promise<void>;
  /** `interrupted` lists the events whose turn the last kill cut short. */
  start(skippedMs: number): Promise<{ webhookUrl: string; interrupted: string[] }>;
  /** Moves the bot's clock to the platform's. */
  pulse(skippedMs: number): Promise<Pulse>;
  /** Resolves once the message is stored. */
  send(errand: Errand, address: { to: string; threadId?: string }): Promise<void>;
  /** The bot dies at that point, after passing it `skip` times. */
  arm(tripwire: Tripwire, skip: number): Promise<void>;
  testify(): Promise<Testimony>;
  /** Stops the bot gracefully. Its process stays. */
  stop(drainMs: number): Promise<void>;
}

/** What a bot tells the harness unasked. */
export type BotNews =
  | { type: "heard"; text: string }
  | { type: "turn_ended"; eventId: string }
  | { type: "resumed"; afterMs: number }
  | { type: "preview_begun"; errand: number }
  | { type: "preview_orphaned"; targetId: string };

/** A message to the bot's process. */
export interface BotRequest {
  id: number;
  command: keyof BotCommands;
  args: unknown[];
}

/** A message from it. */
export type BotMessage = BotNews | { type: "answer"; id: number; value?: unknown; error?: string };
