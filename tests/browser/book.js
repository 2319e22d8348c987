// Opens the book in Chromium.
import { after, afterEach } from "node:test";
import { launch } from "./hosting.js";
import { summary } from "./repository.js";
import { serve } from "./server.js";

/** Every page of the book. */
export const paths = summary.map(({ path }) => path);

export const PHONE = { width: 375, height: 700 };
export const DESK = { width: 1440, height: 900 };

// `run.js` shares one server among the files. A file that is run alone starts its own.
const server = process.env.BOOK_ADDRESS ? null : await serve();
export const address = process.env.BOOK_ADDRESS ?? server.address;

const browser = await launch();

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

after(async () => {
  await browser.close();
  server?.stop();
});

/**
 * Opens a page in a new profile, made with Playwright's `options`. `faults` gathers its
 * errors, failed requests and requests to other hosts, and `responses` what it loads.
 */
export async function open(path, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const faults = [];
  const responses = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("requestfailed", (request) => {
    // Leaving a page abandons whatever it was still loading.
    if (request.failure().errorText !== "net::ERR_ABORTED") faults.push(`failed: ${request.url()}`);
  });
  page.on("response", (response) => {
    responses.push(response);
    if (response.status() >= 400) faults.push(`${response.status()}: ${response.url()}`);
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
  });
  await page.goto(new URL(path, address).href);
  return { page, faults, responses };
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

export async function chooseTheme(page, theme) {
  await page.locator("#mdbook-theme-toggle").press("Enter");
  await page.locator(`#mdbook-theme-${theme}`).press("Enter");
  await page.keyboard.press("Escape");
}

/** Scrolls to the first diagram, as a reader would, and waits for them all. */
export async function seeDiagrams(page) {
  await page.evaluate(() => document.querySelector("figure.diagram")?.scrollIntoView());
  await page.waitForFunction(() => !document.querySelector("pre.mermaid:not([data-drawn])"));
}

/** The start of each element that matches and is too narrow for what is in it. */
export function overflowing(page, selector) {
  return page.locator(selector).evaluateAll((boxes) =>
    boxes
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.tagName}: ${box.textContent.trim().slice(0, 60)}`),
  );
}
