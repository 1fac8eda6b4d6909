/** Prints the viewer's timings as JSON, in milliseconds, for `scenelog bench viewer`. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../test/support/chromium.ts";
import { Server } from "../test/support/server.ts";

const PAGES = 10;
const EDITS = 30;
const OPENINGS = 3;

interface Reader {
  ReadStepFile(content: Uint8Array, options: null): { success: boolean };
}

/** When a page received each version, and when it had drawn it, on a clock that all share. */
interface Moments {
  received: number[];
  drawn: number[];
}

const now = () => performance.timeOrigin + performance.now();

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function noteMoments(): void {
  const moments: Moments = { received: [], drawn: [] };
  const now = () => performance.timeOrigin + performance.now();
  const Noting = class extends WebSocket {
    constructor(address: URL) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        moments.received[JSON.parse(data).version] ??= now();
      });
    }
  };
  Object.assign(window, { moments, WebSocket: Noting });
  new MutationObserver(([change]) => {
    const canvas = change?.target as HTMLCanvasElement;
    // Reading a pixel waits until the frame has really been drawn.
    const gl = canvas.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    moments.drawn[Number(canvas.dataset.version)] ??= now();
  }).observe(document, { subtree: true, attributeFilter: ["data-version"] });
}

async function momentsOf(page: Page, version?: number): Promise<Moments> {
  const canvas = page.locator(
    version ? `canvas[data-version="${version}"]` : "canvas[data-version]",
  );
  await canvas.waitFor({ timeout: 120_000 });
  return page.evaluate(() => Reflect.get(window, "moments"));
}

async function newPage(browser: Browser, width: number, height: number): Promise<Page> {
  const page = await (await browser.newContext({ viewport: { width, height } })).newPage();
  await page.addInitScript(noteMoments);
  return page;
}

async function edits(server: Server, browser: Browser) {
  await server.call("edits", "execute_script", { code: 'scene.add(box(8, 6, 4), { id: "a" })' });
  const pages: Page[] = [];
  while (pages.length < PAGES) {
    const page = await newPage(browser, 320, 280);
    await page.goto(`${server.address}/scenes/edits`);
    await momentsOf(page);
    pages.push(page);
  }
  const rounds = [];
  for (let i = 0; i < EDITS; i++) {
    const start = now();
    const edit = { bodyId: "a", color: [i / EDITS, 0.5, 0.5] };
    const { version } = await server.call<{ version: number }>("edits", "set_appearance", edit);
    const roundTrip = now() - start;
    // Asking the pages at once would take the processor from them.
    await new Promise((resume) => setTimeout(resume, 300));
    const all = await Promise.all(pages.map((page) => momentsOf(page, version)));
    const last = (kind: keyof Moments) =>
      Math.max(...all.map((each) => each[kind][version] ?? Number.NaN)) - start;
    rounds.push({ roundTrip, received: last("received"), drawn: last("drawn") });
  }
  await Promise.all(pages.map((page) => page.context().close()));
  return {
    roundTrip: median(rounds.map((round) => round.roundTrip)),
    received: median(rounds.map((round) => round.received)),
    drawn: median(rounds.map((round) => round.drawn)),
  };
}

async function openings(server: Server, browser: Browser, step: Uint8Array<ArrayBuffer>) {
  await server.upload("opened", "model.step", step);
  await server.call("opened", "import_file", { inputPath: "model.step" });
  const reader: Reader = await createRequire(import.meta.url)("occt-import-js")();
  const page = await newPage(browser, 1024, 640);
  const open = async () => {
    await page.goto("about:blank");
    const start = now();
    await page.goto(`${server.address}/scenes/opened`);
    return ((await momentsOf(page)).drawn.at(-1) ?? Number.NaN) - start;
  };
  await open();
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let i = 0; i < OPENINGS; i++) {
    ours.push(await open());
    const start = now();
    if (!reader.ReadStepFile(step, null).success) throw new Error("occt-import-js cannot read it.");
    theirs.push(now() - start);
  }
  return { opening: median(ours), peerReading: median(theirs) };
}

async function demoAsStep(server: Server): Promise<Uint8Array<ArrayBuffer>> {
  const { url } = await server.call<{ url: string }>("demo", "export_scene", { format: "step" });
  return (await fetch(url)).bytes();
}

const [file] = process.argv.slice(2);
const server = await Server.onFreePort();
const browser = await launchChromium();
try {
  await server.start(...(file ? [] : ["--demo"]));
  const step = file ? readFileSync(file) : await demoAsStep(server);
  console.log(
    JSON.stringify({
      ...(await edits(server, browser)),
      ...(await openings(server, browser, step)),
    }),
  );
} finally {
  await Promise.all([browser.close(), server.close()]);
}
