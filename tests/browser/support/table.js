/** Drives the practice table from the outside: one server, one Chromium, and a page for each user. */
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import which from "which";
import { startTable } from "../../../host/server/index.ts";

export { userId } from "../../../host/users.ts";

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM || BROWSERS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error("Browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: QUIET });
}

/** Call once a test file, and `close()` afterwards. */
export async function openTable({ dist = inProject("dist"), worlds = inProject("build/worlds") } = {}) {
  const browser = await launchChromium();
  const server = await startTable({ dist, worlds, port: 0 }).catch(async (error) => {
    await browser.close();
    throw error;
  });
  return {
    url: server.url,
    browser,
    /** A world under a fresh name: empty, from world data, or a copy of the named world file. */
    async world(start) {
      const world = new World(server.url, browser, `test-${randomUUID()}`);
      if (start)
        await world.load(typeof start === "string" ? await new World(server.url, browser, start).data() : start);
      return world;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

class World {
  #origin;
  #browser;
  pages = [];

  constructor(origin, browser, name) {
    this.#origin = origin;
    this.#browser = browser;
    this.name = name;
  }

  /** The page and console errors of every page that has joined. */
  get errors() {
    return this.pages.flatMap((page) => page.errors);
  }

  /** The world as the server holds it. */
  async data() {
    return (await fetch(`${this.#origin}/worlds/${this.name}`)).json();
  }

  async load(data) {
    const response = await fetch(`${this.#origin}/worlds/${this.name}`, { method: "PUT", body: JSON.stringify(data) });
    if (!response.ok) throw new Error(await response.text());
  }

  /** A page on which `game.ready` is true. `cuttable` routes its connection through the test, for `cutAfterWrites`. */
  async join(user = "gm", { generation = 14, theme = "dark", cuttable = false } = {}) {
    // Each page gets its own context. Tabs that share one are slowed to a frame a second while in the background.
    const page = await this.#browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(15_000);
    this.pages.push(page);
    page.errors = [];
    page.on("pageerror", (error) => page.errors.push(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") page.errors.push(`${message.text()} (${message.location().url})`);
    });
    await tap(page, cuttable);
    await page.goto(`${this.#origin}/?${new URLSearchParams({ user, world: this.name, generation, theme })}`);
    await whenReady(page);
    return page;
  }

  async close() {
    await Promise.all(this.pages.map((page) => page.close()));
  }
}

export async function whenReady(page) {
  await page.waitForFunction(() => globalThis.game?.ready || document.getElementById("failure"), null, { polling: 10 });
  const failure = await page.evaluate(() => document.getElementById("failure")?.textContent);
  if (failure) throw new Error([failure, ...(page.errors ?? [])].join("\n"));
}

export async function reload(page) {
  await page.reload();
  await whenReady(page);
}

/** Queues results as `[face, faces]` pairs, after any still queued. When they run out, dice are random again. */
export function forceDice(page, results) {
  return page.evaluate((pairs) => {
    if (!CONFIG.Dice.randomUniform.queue) {
      const random = CONFIG.Dice.randomUniform;
      const queue = [];
      CONFIG.Dice.randomUniform = Object.assign(() => queue.shift() ?? random(), { queue });
    }
    CONFIG.Dice.randomUniform.queue.push(...pairs.map(([face, faces]) => 1 - (face - 0.5) / faces));
  }, results);
}

/** How many forced results have not been rolled yet. */
export function diceLeft(page) {
  return page.evaluate(() => CONFIG.Dice.randomUniform.queue?.length ?? 0);
}

const taps = new WeakMap();

function describeWrite(frame) {
  const { kind, documentName, action, parent, data, key } = JSON.parse(frame);
  if (kind === "write") return { type: documentName, operation: action, parent, ids: data.map(({ _id }) => _id), data };
  if (kind === "setting" || kind === "time")
    return { type: "Setting", operation: "update", parent: null, ids: [key ?? "core.time"] };
  return undefined;
}

async function tap(page, cuttable) {
  const state = { cuttable, recordings: [], cut: undefined };
  taps.set(page, state);
  const record = (frame) => {
    const write = describeWrite(frame);
    if (write) for (const recording of state.recordings) recording.push(write);
    return write;
  };
  if (!cuttable) {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => record(payload)));
    return;
  }
  await page.routeWebSocket(/\/socket\?/, (client) => {
    const server = client.connectToServer();
    let severed = false;
    server.onMessage((frame) => severed || client.send(frame));
    client.onMessage(async (frame) => {
      if (severed) return;
      server.send(frame);
      if (!record(frame) || !state.cut || --state.cut.remaining > 0) return;
      const { done } = state.cut;
      state.cut = undefined;
      severed = true;
      await server.close();
      await client.close();
      done();
    });
  });
}

/** A live list of the writes that the page sends from now on, each `{type, operation, parent, ids, data}`. */
export function recordWrites(page) {
  const recording = [];
  taps.get(page).recordings.push(recording);
  return recording;
}

/**
 * Cuts the page's connection right after its Nth next write: the server applies that write, and the page never hears
 * the answer. Resolves once cut. `reload(page)` brings it back.
 */
export function cutAfterWrites(page, count) {
  const state = taps.get(page);
  if (!state.cuttable) throw new Error("To cut a page's connection, join with { cuttable: true }.");
  return new Promise((done) => {
    state.cut = { remaining: count, done };
  });
}
