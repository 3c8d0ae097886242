#!/usr/bin/env node
import { main } from "@sendwell/cli";

await main();
