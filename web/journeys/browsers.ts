// How the system's Firefox and WebKit are started.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";
import { expect } from "@playwright/test";
import { request, Session } from "./webdriver";

export interface Setup {
  engine: "firefox" | "webkit";
  /** Of the window, which a browser may hold to a least width of its own. */
  size: { width: number; height: number };
  hasStorage: boolean;
}

/** Beyond what geckodriver turns off. With no names resolved, the rest has nowhere to go. */
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "media.gmp-manager.updateEnabled": false,
};

const ENGINES = {
  firefox: {
    program: "geckodriver",
    capabilities: (hasStorage: boolean) => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { ...QUIET_FIREFOX, "dom.storage.enabled": hasStorage },
      },
    }),
  },
  webkit: {
    program: "WebKitWebDriver",
    capabilities: (hasStorage: boolean) => ({
      "webkitgtk:browserOptions": {
        args: ["--automation", `--enable-html5-local-storage=${String(hasStorage)}`],
      },
    }),
  },
};

/** Gives the free port that the server has taken on the loopback address. */
export async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export async function withBrowser(setup: Setup, use: (session: Session) => Promise<void>) {
  const { program, capabilities } = ENGINES[setup.engine];
  const placeholder = createServer();
  const port = await listen(placeholder);
  await once(placeholder.close(), "close");
  const address = `http://127.0.0.1:${port}`;
  const driver = spawn(program, [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
  try {
    await once(driver, "spawn");
    await expect(() => request("GET", `${address}/status`)).toPass({ timeout: 30_000 });
    const session = await Session.start(address, capabilities(setup.hasStorage));
    try {
      await session.post("window/rect", setup.size);
      await session.post("timeouts", { script: 120_000 });
      await use(session);
    } finally {
      await session.end();
    }
  } finally {
    driver.kill();
  }
}
