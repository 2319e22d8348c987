// Chromium, and a plain static host on loopback that knows nothing about the book.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const find = "command -v chromium || { echo 'Install chromium, or name a browser in CHROMIUM.' >&2; exit 1; }";
  return chromium.launch({
    args: ["--disable-gpu"],
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim(),
  });
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Serves `folder`. A missing address gets the file `notFound`, if that is given.
 * @param {string} folder
 * @param {{notFound?: string, types?: Record<string, string>}} options
 * @returns {Promise<{origin: string, served: string[], close: () => void}>}
 */
export async function host(folder, { notFound, types } = {}) {
  const served = [];
  const server = createServer(async (request, response) => {
    const path = new URL(`http://host${request.url}`).pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => null);
    if (!body) {
      response.writeHead(404, { "Content-Type": "text/html" });
      return response.end(notFound && (await readFile(notFound)));
    }
    served.push(path);
    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, served, close: () => server.close() };
}
