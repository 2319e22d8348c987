// Serves the book as a reader would.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { root } from "./repository.js";

/** Starts a command that serves the book, and waits for it to give its address. */
export async function listening(command, words, options = {}) {
  const server = spawn(command, words, { cwd: root, stdio: ["ignore", "pipe", "inherit"], ...options });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/);
    if (address) return { address: address[0], pid: server.pid, stop: () => server.kill() };
  }
  throw new Error("the server stopped before it was listening");
}

export const serve = () => listening("cargo", ["xtask", "serve", "--port", "0"]);
