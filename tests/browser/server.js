// Serves the book as a reader would.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { root } from "./repository.js";

export async function serve() {
  const server = spawn("cargo", ["xtask", "serve", "--port", "0"], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/);
    if (address) return { address: address[0], stop: () => server.kill() };
  }
  throw new Error("the server stopped before it was listening");
}
