import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { apart, hues, sight } from "./support/sight.ts";
import { DESKTOP, drawn, eventually, Scene, server, visit } from "./support/studio.ts";

interface History {
  calls: { actor: string; tool: string }[];
}

test("two people see each other's work, but not each other's dragging", async () => {
  const scene = await Scene.ofCubes();
  const [ada, bo] = await Promise.all([scene.open(DESKTOP), scene.open(DESKTOP)]);
  const title = await ada.getByRole("img", { name: /^You are/ }).getAttribute("title");
  const name = title?.match(/guest-\w+/)?.[0] ?? "";
  await bo.getByRole("img", { name: `${name} is watching` }).waitFor();
  const { red, green } = await sight(ada);

  await ada.mouse.click(red.x, red.y);
  await bo.getByRole("treeitem", { name: "red cube", selected: true }).waitFor();
  await ada.getByLabel("Name", { exact: true }).fill("Boiler");
  await ada.keyboard.press("Enter");
  await bo.getByText(`${name} renamed Boiler`).waitFor();
  await ada.getByLabel("Colour").fill("#ff00ff");
  await drawn(bo, 3);
  await bo.keyboard.press("Escape");
  await eventually(async () => assert.deepEqual(await hues(ada), ["green", "yellow", "magenta"]));

  const deeds = async () => {
    const { calls } = await scene.call<History>("get_history", { actor: name });
    return calls.map(({ tool }) => tool).filter((tool) => !tool.endsWith("_view"));
  };
  assert.deepEqual(await deeds(), ["set_appearance", "set_appearance", "run_actions"]);
  await ada.mouse.move(green.x, green.y);
  await ada.mouse.down();
  await ada.mouse.move(green.x + 90, green.y);
  await ada.mouse.up();
  await eventually(async () => assert.ok(apart((await sight(ada)).magenta, red) > 20));
  assert.ok(apart((await sight(bo)).magenta, red) < 1);
  assert.equal((await deeds()).length, 3);
});

test("a write shows without a jump of the camera, and fetches only the new shape", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open();
  const { red } = await sight(page);
  const fetched: string[] = [];
  page.on(
    "request",
    (request) => request.url().includes("/meshes/") && fetched.push(request.url()),
  );
  const code = `scene.remove("yellow");
    scene.add(sphere(9).translate([90, 10, 10]), { id: "ball", color: [1, 0, 1] });
    scene.add(box(20, 20, 20).translate([900, 0, 0]), { id: "far" });`;
  await scene.call("execute_script", { code });
  await drawn(page, 2);
  assert.deepEqual(await hues(page), ["red", "green", "magenta"]);
  assert.ok(apart(red, (await sight(page)).red) < 1);
  assert.equal(fetched.length, 1);
});

test("a published link can be embedded, keeps its version and ends when it is withdrawn", async (t) => {
  const scene = await Scene.ofCubes();
  const { url, publicationId } = await scene.call<{ url: string; publicationId: string }>(
    "publish_scene",
    { title: "Cubes" },
  );
  await scene.call("remove_body", { bodyId: "red" });
  const site = createServer((_, reply) =>
    reply.setHeader("Content-Type", "text/html").end(`<iframe src="${url}"></iframe>`),
  );
  t.after(() => site.close());
  await once(site.listen(0, "127.0.0.1"), "listening");
  const host = await visit(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
  await host.frameLocator("iframe").getByRole("heading", { name: "Cubes", level: 1 }).waitFor();

  const page = await drawn(await visit(url));
  assert.equal(await page.getByRole("button", { name: /Import|Export|Share/ }).count(), 0);
  await page.getByLabel("Ask or command").fill("hide the green cube");
  await page.keyboard.press("Enter");
  await eventually(async () => assert.deepEqual(await hues(page), ["red", "yellow"]));
  assert.deepEqual((await scene.call<{ hidden: string[] }>("get_view")).hidden, []);

  await scene.call("unpublish_scene", { publicationId });
  await page.getByText(/withdrawn/).waitFor();
});

test("after the server is killed the page says so, reconnects and catches up", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open();
  await page.locator("canvas").press("1");
  await eventually(async () => {
    const { red, yellow } = await sight(page);
    assert.ok(Math.abs(red.y - yellow.y) < 1);
  });
  const { red } = await sight(page);
  await server.kill();
  await page.getByText("Connection lost").waitFor();
  await page.context().setOffline(true);
  await server.start();
  await scene.call("remove_body", { bodyId: "green" });
  await page.context().setOffline(false);

  await drawn(page, 2);
  assert.equal(await page.getByText("Connection lost").count(), 0);
  assert.ok(apart(red, (await sight(page)).red) < 1);
  await scene.act({ action: "visibility.hide", targets: ["yellow"] });
  assert.deepEqual(await hues(page), ["red"]);
});
