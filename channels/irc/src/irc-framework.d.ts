// irc-framework ships no types. These are the parts that the channel uses.
declare module "irc-framework" {
  /** One parsed line. Tag names are in lower case. */
  export interface Line {
    tags: Record<string, string | undefined>;
    prefix: string;
    nick: string;
    command: string;
    params: string[];
  }

  export interface IrcClient {
    user: { nick: string };
    network: {
      cap: { isEnabled(name: string): boolean };
      supports(token: string): unknown;
      supportsTag(name: string): boolean;
    };
    connection: {
      on(event: "message", listener: (line: Line) => void): void;
      write(line: string): void;
      end(lastLine: string, destroy: true): void;
    };
    on(event: "socket close", listener: (error: Error | false) => void): void;
    requestCap(names: readonly string[]): void;
    connect(options: object): void;
    caseCompare(one: string, other: string): boolean;
  }

  const framework: {
    Client: new () => IrcClient;
    MessageTags: { encode(tags: Record<string, string>): string };
  };
  export default framework;
}
