import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { programPath, unprivilegedUser } from "./programs.ts";

const READY = "database system is ready to accept connections";

/** A real PostgreSQL server on loopback, in a temporary folder. */
export interface PostgresServer {
  /** For its superuser, with a random password. */
  url: string;
  port: number;
  /** Ends it at once, with no checkpoint, as a crash would. Its files stay. */
  crash(): Promise<void>;
  /** Crashes it if it runs, and starts it again on the same port. */
  restart(): Promise<void>;
  /** Ends it and deletes its files. */
  stop(): Promise<void>;
}

/** Starts a server for a test or a benchmark. It syncs to disk, as a real one does. */
export async function startPostgres(): Promise<PostgresServer> {
  const initdb = programPath("initdb");
  const user = unprivilegedUser();
  const folder = await mkdtemp(join(tmpdir(), "sendwell-postgres-"));
  const [data, passwordFile] = [join(folder, "data"), join(folder, "password")];
  const password = randomBytes(12).toString("hex");
  const how = { ...user, cwd: folder };
  const port = await freePort();
  let end = async (): Promise<void> => {};
  const server: PostgresServer = {
    url: `postgres://sendwell:${password}@127.0.0.1:${port}/postgres`,
    port,
    crash: () => end(),
    async restart() {
      await end();
      end = await run(data, port, how);
    },
    async stop() {
      await end();
      await rm(folder, { recursive: true, force: true });
    },
  };
  try {
    await writeFile(passwordFile, password, { mode: 0o644 });
    if (user) await chown(folder, user.uid, user.gid);
    const login = ["--username=sendwell", `--pwfile=${passwordFile}`, "--auth=scram-sha-256"];
    const rest = ["--encoding=UTF8", "--no-locale", "--no-sync", data];
    await promisify(execFile)(initdb, [...login, ...rest], how);
    await server.restart();
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}

/** Resolves, once the server is ready, with a function that ends it. */
async function run(data: string, port: number, how: object): Promise<() => Promise<void>> {
  const args = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
  const child = spawn(programPath("postgres"), args, {
    ...how,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const quit = (): void => void child.kill("SIGQUIT");
  process.once("exit", quit);
  await new Promise<void>((resolve, reject) => {
    let log = "";
    child.stderr.on("data", function read(chunk) {
      log += chunk;
      if (!log.includes(READY)) return;
      child.stderr.off("data", read).resume();
      resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
  });
  return async () => {
    process.off("exit", quit);
    quit();
    await exited;
  };
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await promisify(listener.close.bind(listener))();
  return port;
}
