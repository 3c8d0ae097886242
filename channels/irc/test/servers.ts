import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { listenOnLoopback } from "@sendwell/testing";
import { onTestFinished, vi } from "vitest";
import { parseCommand } from "./fake/lines.ts";

export const SERVER_PASSWORD = "open-sesame";

const INSPIRCD_MODULES =
  "cap ircv3 ircv3_ctctags ircv3_echomessage ircv3_batch ircv3_msgid ircv3_servertime botmode chanhistory ssl_gnutls";

const SERVERS = {
  inspircd: {
    flags: ["--nofork", "--nopid", "--runasroot", "--config"],
    config: ({ port, tlsPort, folder }) => `
      <server name="irc.test" description="Test" network="Test">
      <admin name="Test" nick="test" email="test@example.test">
      <path datadir="${folder}" logdir="${folder}">
      <dns server="127.0.0.1">
      <security hidesplits="no" maxtargets="20">
      <limits maxnick="64" maxchan="128">
      ${INSPIRCD_MODULES.replace(/\S+/g, '<module name="$&">')}
      <chanhistory maxlines="50" prefixmsg="no" bots="yes">
      <sslprofile name="tls" provider="gnutls" certfile="${folder}/cert.pem"
        keyfile="${folder}/key.pem" requestclientcert="no">
      <bind address="127.0.0.1" port="${port}" type="clients">
      <bind address="127.0.0.1" port="${tlsPort}" type="clients" sslprofile="tls">
      <connect allow="*" password="${SERVER_PASSWORD}" resolvehostnames="no" useident="no"
        fakelag="no" threshold="100000" commandrate="10000000" recvq="1M"
        localmax="100" globalmax="100">`,
  },
  ngircd: {
    flags: ["--nodaemon", "--passive", "--config"],
    config: ({ port, tlsPort, folder }) => `
      [Global]
      Name = irc.test
      Info = Test
      Listen = 127.0.0.1
      Ports = ${port}
      MotdPhrase = Hello
      Password = ${SERVER_PASSWORD}
      [Limits]
      MaxConnectionsIP = 0
      MaxNickLength = 30
      MaxPenaltyTime = 0
      [Options]
      DNS = no
      Ident = no
      PAM = no
      IncludeDir = ${folder}
      [SSL]
      CertFile = ${folder}/cert.pem
      KeyFile = ${folder}/key.pem
      Ports = ${tlsPort}`,
  },
};

type ServerName = keyof typeof SERVERS;

function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Says so if the server is missing. Under `CI=true` it throws, so that no skip passes for a success. */
export function isInstalled(name: ServerName): boolean {
  if (findProgram(name)) return true;
  const problem = `${name} is not installed. Install it, as with \`apt-get install ${name}\`.`;
  if (process.env.CI === "true") throw new Error(problem);
  process.stderr.write(`SKIPPED: the tests against a real IRC server. ${problem}\n`);
  return false;
}

async function freePorts(): Promise<number[]> {
  const held = await Promise.all([1, 2].map(() => listenOnLoopback(createServer())));
  await Promise.all(held.map((listener) => listener.close()));
  return held.map(({ port }) => port);
}

/** Starts the server on loopback, with a plain port and a TLS port. */
export async function startServer(name: ServerName) {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-irc-"));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2
    -keyout key.pem -out cert.pem -subj /CN=irc.test -addext subjectAltName=IP:127.0.0.1`;
  execFileSync("openssl", request.split(/\s+/), { cwd: folder, stdio: "ignore" });
  // Started by root, ngIRCd becomes another user.
  chmodSync(folder, 0o755);
  const [port, tlsPort] = await freePorts();
  const file = join(folder, "config");
  writeFileSync(file, `${SERVERS[name].config({ port, tlsPort, folder })}\n`);
  const child = spawn(findProgram(name), [...SERVERS[name].flags, file]);
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (data) => {
      output += data;
    });
  }
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  };
  const knock = async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").finally(() => socket.destroy());
  };
  await vi.waitFor(knock, { timeout: 20_000 }).catch(async () => {
    await stop();
    throw new Error(`${name} did not start:\n${output}`);
  });
  return { port, tlsPort, certificate: readFileSync(join(folder, "cert.pem"), "utf8"), stop };
}

/** A person with a bare client, who leaves when the test ends. */
export async function arrive(port: number, nick: string, hasTags: boolean) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true }).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  const heard = [];
  const write = (line: string) => socket.write(`${line}\r\n`);
  createInterface({ input: socket, crlfDelay: Infinity }).on("line", (line) => {
    const [, tags = "", from, rest] = /^(@\S+ )?(?::([^! ]+)\S* )?(.*)$/s.exec(line);
    heard.push({ ...parseCommand(tags + rest), from });
  });
  const hears = (test) => vi.waitUntil(() => heard.find(test), { timeout: 20_000, interval: 10 });
  let pings = 0;
  /** Resolves once the server has dealt with it. */
  const command = (line: string) => {
    const token = `ping${++pings}`;
    write(`${line}\r\nPING ${token}`);
    return hears(({ verb, params }) => verb === "PONG" && params.at(-1) === token);
  };
  if (hasTags) write("CAP REQ :message-tags\r\nCAP END");
  write(`PASS ${SERVER_PASSWORD}\r\nNICK ${nick}\r\nUSER person 0 * :A person`);
  await hears(({ verb }) => verb === "001");
  const texts = () => heard.filter(({ verb }) => verb === "PRIVMSG").map(({ params }) => params[1]);
  return { nick, heard, hears, command, texts };
}
