// What the tests of the canvas drawer, the shared page and the shooter have in common.

export const PAGE = "engines/web.md";

/** Runs in the page. Frames come only when the test asks, so that a busy machine changes nothing. */
function takeOverFrames() {
  let now = 1000, waiting = [];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.wantsFrame = () => waiting.length > 0;
  globalThis.playFrames = async (count, dt) => {
    for (let i = 0; i < count; i++) {
      const due = waiting;
      waiting = [];
      now += dt;
      for (const callback of due) await callback(now);
    }
  };
}

/**
 * Opens a page whose time stands still, and waits until it has had a first frame. Returns the `page`, `play(ms, dt)`,
 * and lists that gather its `errors` and its `requests`.
 */
export async function openStill(browser, address, options = {}) {
  const page = await browser.newPage(options), errors = [], requests = [];
  const playFrames = (count, dt) => page.evaluate((args) => globalThis.playFrames(...args), [count, dt]);
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error));
  page.on("request", (request) => requests.push(request.url()));
  await page.addInitScript(takeOverFrames);
  await page.goto(address);
  await page.waitForFunction(() => globalThis.wantsFrame(), null, { polling: 20 });
  await playFrames(1, 0);
  return { page, errors, requests, play: (ms, dt = 50) => playFrames(Math.round(ms / dt), dt) };
}
