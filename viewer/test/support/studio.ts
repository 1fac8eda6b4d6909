/** One server and one browser for all tests, which keep apart by their scenes. */

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions, Page } from "playwright-core";
import { launchChromium } from "./chromium.ts";
import { Server } from "./server.ts";

const PATIENCE_MS = 60_000;
export const DESKTOP = { viewport: { width: 960, height: 520 } };

/** Three cubes of 20 mm in a row along X, in colours that tell them apart on the screen. */
const CUBES = `
  const colors = { red: [1, 0, 0], green: [0, 1, 0], yellow: [1, 1, 0] };
  Object.entries(colors).forEach(([id, color], i) =>
    scene.add(box(20, 20, 20).translate([40 * i, 0, 0]),
      { id, name: id + " cube", color, roughness: 1, group: i < 2 ? "row/pair" : "row" }));`;

export const server = await Server.onFreePort();
export const [greeting, browser] = await Promise.all([server.start("--demo"), launchChromium()]);
const faults: string[] = [];
let scenes = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual([...faults.splice(0), ...server.faults.splice(0)], []);
});
after(() => Promise.all([browser.close(), server.close()]));

export class Scene {
  readonly name = `scene-${++scenes}`;

  static async of(code: string): Promise<Scene> {
    const scene = new Scene();
    await scene.call("execute_script", { code });
    return scene;
  }

  static ofCubes(): Promise<Scene> {
    return Scene.of(CUBES);
  }

  call<Result = unknown>(tool: string, input: object = {}): Promise<Result> {
    return server.call(this.name, tool, input);
  }

  /** Returns once a page has said that it has drawn them. */
  async act(...actions: object[]): Promise<void> {
    const input = { actions, waitMs: 25_000 };
    const { acknowledgement } = await this.call<{ acknowledgement: { status: string } }>(
      "run_actions",
      input,
    );
    assert.equal(acknowledgement.status, "applied");
  }

  async open(options: BrowserContextOptions = {}): Promise<Page> {
    return drawn(await visit(`${server.address}/scenes/${this.name}`, options));
  }
}

/** A page in a browser profile of its own. A script error, a blocked resource or a request to another host fails the test. */
export async function visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
  const small = { viewport: { width: 480, height: 420 }, reducedMotion: "reduce" } as const;
  const page = await (await browser.newContext({ ...small, ...options })).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on(
    "console",
    (line) =>
      /Content Security|GL_|THREE/.test(line.text()) &&
      line.type() === "error" &&
      faults.push(line.text()),
  );
  page.on(
    "request",
    (request) => new URL(request.url()).origin.includes("127.0.0.1") || faults.push(request.url()),
  );
  await page.addInitScript(keepFrames);
  await page.goto(address);
  return page;
}

export async function drawn(page: Page, version?: number): Promise<Page> {
  await page
    .locator(`canvas[aria-busy="false"]${version ? `[data-version="${version}"]` : ""}`)
    .waitFor();
  return page;
}

/** Tries a check until it passes. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(30)) {
    if (
      await check().then(
        () => true,
        () => false,
      )
    )
      return;
  }
  await check();
}

/** Lets a test read a frame after it has been shown. */
function keepFrames(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options: object) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    },
  });
}
