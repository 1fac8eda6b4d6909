import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Server } from "./support/server.ts";
import { apart, hues, sight } from "./support/sight.ts";
import { DESKTOP, drawn, eventually, Scene, server, visit } from "./support/studio.ts";

const [RED, GREEN] = [0, 1];
const shows = (page: Page, ...expected: string[]) =>
  eventually(async () => assert.deepEqual(await hues(page), expected));
const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

test("a viewer signs in, acts on a view of their own, cannot edit, and signs out", async (t) => {
  const guarded = await Server.onFreePort();
  t.after(() => guarded.close());
  await guarded.start("--auth");
  const [editor, viewer] = await Promise.all([
    guarded.issueToken("ed", "editor"),
    guarded.issueToken("vera", "viewer"),
  ]);
  guarded.token = editor;
  const code = `scene.add(box(20, 20, 20), { id: "cube", color: [1, 0, 0] })`;
  await guarded.call("guarded", "execute_script", { code });

  const page = await visit(`${guarded.address}/scenes/guarded`, DESKTOP);
  const signIn = async (token: string) => {
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Enter");
  };
  await signIn("mistaken");
  await page.getByText("The token is not valid for this server.").waitFor();
  await signIn(viewer);
  await drawn(page, 1);
  await shows(page, "red");

  await page.getByRole("treeitem", { name: "cube" }).click();
  await page.getByRole("treeitem", { name: "cube", selected: true }).waitFor();
  assert.equal(new URL(page.url()).search, "?view=vera");
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("needs the editor role").waitFor();

  await press(page, "Signed in as vera, viewer");
  await press(page, "Sign out");
  await page.getByRole("dialog", { name: "Sign in" }).waitFor();
  assert.ok(
    !(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).includes(viewer),
  );
});

test("the history shows earlier versions in place, and undoes, restores, forks and merges", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open(DESKTOP);
  const { red, yellow } = await sight(page);
  await scene.call("remove_body", { bodyId: "yellow" });
  await scene.call("set_appearance", { bodyId: "green", color: [1, 0, 1], name: "<b>lid</b>" });
  await drawn(page, 3);
  await page.getByRole("tab", { name: "History" }).click();
  await press(page, /removed yellow/);
  await shows(page, "red", "green");
  assert.ok(apart(red, (await sight(page)).red) < 1);

  await page.getByLabel("Version to compare with").fill("1");
  await page.keyboard.press("Enter");
  await page.getByText("1 removed").waitFor();
  await eventually(async () => assert.ok(apart(yellow, await patchOf(page, RED)) < 60));
  await page.getByRole("slider", { name: "Version" }).press("ArrowRight");
  await page.getByText("1 changed").waitFor();
  await eventually(async () => assert.ok((await hues(page)).includes("yellow")));
  await press(page, "Back to live");
  await shows(page, "red", "magenta");

  await page.getByLabel("Part", { exact: true }).fill("yellow");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /restyled <b>lid/ }).waitFor({ state: "detached" });
  await press(page, "Undo version 2");
  await drawn(page, 4);
  await press(page, "Play the versions");
  await page.getByText("Version 4 of 4").waitFor();
  await press(page, /with a script/);
  await press(page, "Restore");
  await drawn(page, 5);
  await shows(page, "red", "green", "yellow");

  await press(page, "Fork");
  await page.getByLabel("Name of a new scene").fill(`${scene.name}-idea`);
  await page.keyboard.press("Enter");
  await page.waitForURL(/-idea$/);
  await scene.call("set_appearance", { bodyId: "red", color: [1, 0, 1] });
  await server.call(`${scene.name}-idea`, "set_appearance", { bodyId: "red", color: [1, 1, 0] });
  await page.getByRole("tab", { name: "History" }).click();
  await press(page, "Merge");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("From").selectOption(scene.name);
  await dialog.getByRole("button", { name: "Merge" }).click();
  await dialog.getByLabel("red: color").selectOption("theirs");
  await dialog.getByRole("button", { name: "Merge" }).click();
  await eventually(async () => assert.ok((await hues(page)).includes("magenta")));
});

test("the feed and the changes between versions count more parts than fit a reply", async () => {
  const scene = await Scene.of(`const cube = box(1, 1, 1);
    for (let n = 0; n < 300; n++) scene.add(cube, {id: String(n).padEnd(190, "x"), name: "p" + n})`);
  const page = await scene.open(DESKTOP);
  await scene.act({ action: "visibility.hide", targets: ["everything"] });
  await page
    .getByText(/hid .*298/)
    .first()
    .waitFor({ state: "attached" });
  await page.getByRole("tab", { name: "History" }).click();
  await page.getByLabel("Show changes since").check();
  await page.getByText("300 added").waitFor();
});

test("a mesh is fitted, corrected and built into a solid by hand", async () => {
  const source = await Scene.of(`scene.add(box(60, 30, 10)
    .union(cylinder(8, 30).translate([15, 15, 0]))
    .union(cylinder(8, 30).translate([45, 15, 0])), { id: "pegs" })`);
  const { url } = await source.call<{ url: string }>("export_scene", { format: "stl" });
  const scene = new Scene();
  await server.upload(scene.name, "pegs.stl", await (await fetch(url)).arrayBuffer());
  await scene.call("import_file", { inputPath: "pegs.stl" });
  const page = await scene.open(DESKTOP);
  await page.getByRole("treeitem").last().click();
  await page.getByRole("tab", { name: "Reconstruct" }).click();
  await press(page, "Open a session");
  await page.getByRole("group", { name: "Legend" }).getByText("cylinder 2").waitFor();
  await press(page, "Run a pass");

  const pressed = (name: string | RegExp) =>
    page.getByRole("button", { name, pressed: true }).waitFor();
  await press(page, /^Confirm \(cylinder/);
  await pressed(/^Confirm \(cylinder/);
  const peg = await patchOf(page, GREEN);
  await page.mouse.click(peg.x, peg.y);
  await page.getByRole("definition").getByText("8 mm", { exact: true }).waitFor();
  await eventually(async () => assert.ok((await hues(page)).includes("magenta")));
  await press(page, "Accept");
  await pressed("Accept");
  await page.getByLabel("Surface type", { exact: true }).selectOption("cone");
  await press(page, "Force");
  await page.getByText("The next pass fits it as cone.").waitFor();
  await page.getByLabel("Surface type", { exact: true }).selectOption("cylinder");
  await press(page, "Force");

  await press(page, "Deviation");
  await page.getByRole("group", { name: "Legend" }).getByText(/ mm$/).waitFor();
  await press(page, "Build the solid");
  await page.getByRole("heading", { name: "A valid solid" }).waitFor();
  await page.getByText("8 plane, 2 cylinder").waitFor();
  await pressed("Show the solid");
});

/** A point well inside something in which one channel outweighs the others, however pale it is. */
function patchOf(page: Page, channel: number): Promise<{ x: number; y: number }> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement, channel) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const data = copy?.getImageData(0, 0, width, height).data ?? [];
    const tinted = (pixel: number) => {
      const level = (after: number) => data[4 * pixel + ((channel + after) % 3)] ?? 0;
      return level(0) > Math.max(level(1), level(2)) + 25;
    };
    const { left, top } = canvas.getBoundingClientRect();
    for (let pixel = 0; pixel < width * height; pixel++) {
      if ([0, -6, 6, -6 * width, 6 * width].every((step) => tinted(pixel + step))) {
        return { x: left + (pixel % width), y: top + Math.floor(pixel / width) };
      }
    }
    throw new Error("Nothing has that colour.");
  }, channel);
}
