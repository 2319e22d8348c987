// Serves the book as a reader would, and opens it in Chromium.
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));

const server = spawn("cargo", ["xtask", "serve", "--port", "0"], {
  cwd: root,
  stdio: ["ignore", "pipe", "inherit"],
});

async function announcedAddress() {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/);
    if (address) return address[0];
  }
  throw new Error("the server stopped before it was listening");
}

export const address = await announcedAddress();

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});

after(async () => {
  await browser.close();
  server.kill();
});

/** Opens a page in a new profile. `faults` gathers its errors and failed requests. */
export async function open(path) {
  const page = await (await browser.newContext()).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
  });
  await page.goto(new URL(path, address).href);
  return { page, faults };
}
