import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { hues, sight } from "./support/sight.ts";
import { DESKTOP, drawn, eventually, greeting, Scene, server, visit } from "./support/studio.ts";

const SQUARE = "v 0 0 0\nv 10 0 0\nv 0 0 10\nv 10 0 10\nusemtl a\nf 1 2 3\nusemtl b\nf 2 4 3\n";

test("the demo is in the list, and answers a question from its manual", async () => {
  assert.ok(greeting.includes(`${server.address}/scenes/demo`));
  const page = await visit(server.address);
  await page.getByRole("link", { name: /^demo/ }).click();
  await drawn(page);
  const line = page.getByLabel("Ask or command");
  await line.fill("what grease does it take?");
  await line.press("Enter");
  const passage = page.locator("blockquote", { hasText: "lithium grease" });
  assert.match((await passage.locator("cite").textContent()) ?? "", /^Gearmotor manual/);

  await line.fill("hide the carier");
  await line.press("Enter");
  await page.getByRole("button", { name: "Carrier", exact: true }).click();
  await page.getByText("hid Carrier.").waitFor();
});

test("an empty scene tells how to connect, takes dropped files and exports them", async () => {
  const scene = new Scene();
  const page = await scene.open();
  await page.getByText(`/mcp?scene=${scene.name}`).waitFor();
  const files = {
    "flag.OBJ": `mtllib flag.mtl\n${SQUARE}`,
    "flag.mtl": "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\n",
  };
  const drop = async (dropped: Record<string, string>) => {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const [name, content] of Object.entries(contents))
        transfer.items.add(new File([content], name));
      return transfer;
    }, dropped);
    await page.locator("main").dispatchEvent("drop", { dataTransfer });
  };
  await drop({ "broken.step": "not a model" });
  await page.getByRole("alert").waitFor();
  await drop(files);
  await eventually(async () => assert.deepEqual(await hues(page), ["red", "green"]));

  await page.getByRole("button", { name: "Export" }).click();
  await page.getByLabel("Format").selectOption("obj");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const download = await downloading;
  assert.equal(download.suggestedFilename(), `${scene.name}.obj`);
  assert.equal((await text(await download.createReadStream())).match(/^f /gm)?.length, 2);
});

test("the tree is searched and worked by keyboard alone", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open(DESKTOP);
  const rows = () => page.getByRole("treeitem").locator("bdi").allTextContents();
  await page.getByLabel("Search parts").fill("GREEN");
  await eventually(async () => assert.deepEqual(await rows(), ["row", "pair", "green cube"]));
  for (const key of ["Tab", "End", "h"]) await page.keyboard.press(key);
  await eventually(async () => assert.deepEqual(await hues(page), ["red", "yellow"]));
  for (const key of ["ArrowUp", "i"]) await page.keyboard.press(key);
  await eventually(async () => assert.deepEqual(await hues(page), ["red", "green"]));
});

test("on a phone a tap selects, a section cuts, and nothing is wider than the screen", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  await page.getByRole("button", { name: "Section" }).tap();
  await page.getByRole("button", { name: "X", exact: true }).tap();
  await eventually(async () => assert.deepEqual(await hues(page), ["red", "green"]));
  const { red } = await sight(page);
  await page.touchscreen.tap(red.x, red.y);
  await page.getByRole("tab", { name: "Details" }).tap();
  await page.getByRole("heading", { name: "red cube" }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("names are shown as text, whatever they hold", async () => {
  const name = `<img src=x onerror="document.title='run'"></bdi>&amp;$& \u202Eé齒輪`;
  const scene = await Scene.of(`
    const name = ${JSON.stringify(name)};
    scene.add(box(9, 9, 9), { id: "a", name, group: name.replace("/", "\\\\/") });
    scene.describe(name);`);
  const page = await scene.open(DESKTOP);
  await page.locator(".details").getByText(name).waitFor();
  await scene.call("show_bounding_box", { bodyId: "a" });
  await scene.act(
    { action: "selection.set", targets: ["a"] },
    { action: "callout.set", targets: ["a"], value: name },
  );
  await page.getByRole("heading", { name }).waitFor();
  assert.deepEqual(await page.getByRole("treeitem").locator("bdi").allTextContents(), [name, name]);
  assert.equal(await page.getByRole("note").textContent(), name);
  assert.match((await page.locator(".drawings text").first().textContent()) ?? "", /9/);
  await page.locator(".feed").getByText(`selected ${name}`).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

test("10,000 bodies of 20 shapes take fewer than 200 draw calls, and a screenful of rows", async () => {
  const scene = await Scene.of(`
    const shapes = Array.from({ length: 20 }, (_, i) => box(4, 4, 2 + i));
    for (let i = 0; i < 10000; i++) {
      const placed = shapes[i % 20].translate([6 * (i % 100), 6 * Math.floor(i / 100), 0]);
      scene.add(placed, { id: "b" + i, color: [1, (i % 7) / 30, 0], opacity: i % 101 ? 1 : 0.5 });
    }`);
  const page = await scene.open(DESKTOP);
  const calls = await page.evaluateHandle(() => {
    const counts: number[] = [];
    const gl = WebGL2RenderingContext.prototype;
    for (const name of [
      "drawElements",
      "drawArrays",
      "drawElementsInstanced",
      "drawArraysInstanced",
    ] as const) {
      gl[name] = new Proxy(gl[name], {
        apply(draw, context, values) {
          counts.push(name.endsWith("Instanced") ? values.at(-1) : 1);
          return Reflect.apply(draw, context, values);
        },
      }) as never;
    }
    return counts;
  });
  await page.locator("canvas").press("ArrowLeft");
  await eventually(async () => assert.notEqual((await calls.jsonValue()).length, 0));
  const instances = await calls.jsonValue();
  assert.ok(instances.length < 200, `${instances.length} draw calls`);
  assert.ok(
    instances.reduce((sum, count) => sum + count) >= 20_000,
    "every body has faces and edges",
  );

  await page.getByRole("tree").press("End");
  await page.getByRole("treeitem", { name: "b9999" }).waitFor();
  assert.ok((await page.getByRole("treeitem").count()) < 40);
});
