// Stands in for the imsg program. The Mac that it would talk to is in the test's process.
import { connect } from "node:net";

const [port, subcommand] = process.argv.slice(2);
if (subcommand !== "rpc") process.exit(2);
const mac = connect(Number(port), "127.0.0.1").setNoDelay();
process.stdin.pipe(mac).pipe(process.stdout);
mac.on("error", ({ message }) => console.error(message));
mac.on("close", () => process.exit(1));
