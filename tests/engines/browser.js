// What the tests in Chromium share. Each takes the running test, and cleans up when that ends.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { listen, run } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".png": "image/png" };

/** Returns the folder's address, such as http://127.0.0.1:40123. */
export async function serve(folder, t) {
  const port = await listen(createServer(({ url }, response) => {
    const file = join(folder, decodeURIComponent(new URL(url, "http://127.0.0.1").pathname));
    readFile(file).then(
      (content) => response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "" }).end(content),
      () => response.writeHead(404).end());
  }), t);
  return `http://127.0.0.1:${port}`;
}

/** Headless, with WebGL in software. */
export async function launchChromium(t, flags = []) {
  const browser = await chromium.launch({
    executablePath: run("sh", ["-c", "command -v chromium"]).trim(), ignoreDefaultArgs: ["--headless=old"],
    args: ["--headless", "--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-sync",
      "--no-proxy-server", ...flags],
  });
  t.after(() => browser.close());
  return browser;
}

/** Returns the `page`, and a list that gathers its uncaught `errors`. `options` are Playwright's, for a new page. */
export async function openPage(browser, address, options = {}) {
  const page = await browser.newPage(options), errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  return { page, errors };
}
