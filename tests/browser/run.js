// Runs the test files that are named, or all of them, against one build of the book.
import { spawnSync } from "node:child_process";
import { serve } from "./server.js";

const { address, stop } = await serve();
const { status } = spawnSync(process.execPath, ["--test", "--test-concurrency=2", ...process.argv.slice(2)], {
  env: { ...process.env, BOOK_ADDRESS: address },
  stdio: "inherit",
});
stop();
process.exitCode = status ?? 1;
