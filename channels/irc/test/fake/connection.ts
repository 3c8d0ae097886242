import type { Socket } from "node:net";
import { type Command, formatLine, type Tags } from "./lines.ts";

export const LOGIN = { account: "helper", password: "correct-horse-battery" };
export const HISTORY_PAGE = 5;

const CAPS =
  "message-tags server-time echo-message batch account-tag sasl draft/chathistory draft/message-redaction";

/** One client: its registration, and what it is told. */
export class Connection {
  readonly socket: Socket;
  readonly channels = new Set<string>();
  caps: string[] = [];
  nick = "*";
  isRegistered = false;
  readonly #isBare: boolean;
  readonly #features: readonly string[];
  #user: string | undefined;
  #isNegotiating = false;

  constructor(socket: Socket, isBare: boolean, features: readonly string[]) {
    this.socket = socket;
    this.#isBare = isBare;
    this.#features = features;
  }

  /** With a host as long as a host can be, so that a line which is too long gets cut. */
  get mask(): string {
    return `${this.nick}!~${this.#user}@${"cloak.".repeat(10)}test`;
  }

  write(rest: string, tags: Tags = {}): void {
    this.socket.write(formatLine(this.caps.includes("message-tags") ? tags : {}, rest));
  }

  reply(numeric: string, rest: string): void {
    this.write(`:fake.test ${numeric} ${this.nick} ${rest}`);
  }

  register({ verb, params }: Command, isTaken: (nick: string) => boolean): void {
    if (verb === "CAP" && !this.#isBare) this.#negotiate(params);
    else if (verb === "AUTHENTICATE") this.#authenticate(params[0]);
    else if (verb === "USER") this.#user = params[0];
    else if (verb === "NICK" && isTaken(params[0])) this.reply("433", `${params[0]} :Nick in use`);
    else if (verb === "NICK") this.nick = params[0];
    else if (verb !== "PASS") this.reply("451", ":You have not registered");
    if (this.nick === "*" || !this.#user || this.#isNegotiating) return;
    this.isRegistered = true;
    this.reply("001", ":Welcome");
    const modern = this.#isBare ? "" : ` BOT=B CHATHISTORY=${HISTORY_PAGE}`;
    const tokens = [`CASEMAPPING=rfc1459 CHANTYPES=#${modern}`, ...this.#features].join(" ");
    this.reply("005", `${tokens} :are supported by this server`);
    this.reply("422", ":MOTD File is missing");
  }

  #negotiate([step, names]: string[]): void {
    this.#isNegotiating = step !== "END";
    if (step === "LS") this.reply("CAP", `LS :${CAPS}`);
    if (step !== "REQ") return;
    this.caps = names.split(" ");
    this.reply("CAP", `ACK :${names}`);
  }

  #authenticate(data: string): void {
    const [, account, password] = Buffer.from(data, "base64").toString().split("\0");
    if (data === "PLAIN") {
      this.write("AUTHENTICATE +");
    } else if (account === LOGIN.account && password === LOGIN.password) {
      this.reply("900", `${this.mask} ${account} :You are now logged in`);
      this.reply("903", ":SASL authentication successful");
    } else {
      this.reply("904", ":SASL authentication failed");
    }
  }
}
