// Starts Firefox and WebKit, which Playwright can drive only in builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** geckodriver turns off updates, telemetry and most other traffic. These are the rest. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
};

/** Each engine's WebDriver server, and what to ask it for. */
export const ENGINES = {
  Firefox: {
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], prefs: QUIET_FIREFOX } },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** Gives a Selenium `driver` for one of `ENGINES`, and the way to `stop` it. */
export async function start({ command: [program, ...args], capabilities }) {
  const port = await findFreePort("127.0.0.1");
  const scratch = await mkdtemp(join(tmpdir(), "book-engine-"));
  const env = { ...process.env, TMPDIR: scratch };
  // In a process group of its own, so that its display and its browser end with it.
  const server = spawn(program, [...args, `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const end = async () => {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await once(server, "spawn");
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const driver = await new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build();
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    await end();
    throw error;
  }
}
