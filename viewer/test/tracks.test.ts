import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { apart, hues, sight } from "./support/sight.ts";
import { eventually, Scene } from "./support/studio.ts";

const FROM_THE_FRONT = { action: "camera.set", params: { viewpoint: "front" } };
const LIFT = {
  name: "lift",
  tracks: [
    {
      targets: ["red"],
      keyframes: [
        { time: 0, translate: [0, 0, 0] },
        { time: 0.4, translate: [0, 0, 30] },
      ],
    },
  ],
};

async function calloutPoint(page: Page) {
  const box = await page.locator(".callouts circle").boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("visibility, selection and colour are on the screen by the time they are acknowledged", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open();
  assert.deepEqual(await hues(page), ["red", "green", "yellow"]);
  const steps: [object, string[]][] = [
    [{ action: "visibility.hide", targets: ["red"] }, ["green", "yellow"]],
    [{ action: "visibility.isolate", targets: ["green"] }, ["green"]],
    [{ action: "visibility.restore" }, ["green"]],
    [{ action: "camera.reset" }, ["green", "yellow"]],
    [{ action: "visibility.ghost", targets: ["yellow"] }, ["green", "veiled"]],
    [{ action: "visibility.show", targets: ["everything"] }, ["red", "green", "yellow"]],
    [{ action: "selection.set", targets: ["red"] }, ["green", "yellow", "selected"]],
    [{ action: "selection.clear" }, ["red", "green", "yellow"]],
    [{ action: "color.set", targets: ["pair"], value: "#ff00ff" }, ["yellow", "magenta"]],
    [{ action: "color.reset" }, ["red", "green", "yellow"]],
  ];
  for (const [action, expected] of steps) {
    await scene.act(action);
    // The camera stays where an isolate put it, with the neighbours at the edge of the picture.
    const restored = "action" in action && action.action === "visibility.restore";
    const seen = await hues(page);
    assert.deepEqual(restored ? seen.slice(0, 1) : seen, expected, JSON.stringify(action));
  }
});

test("the camera glides to each pose, and is acknowledged where it lands", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open({ reducedMotion: "no-preference" });
  await scene.act(FROM_THE_FRONT);
  const front = await sight(page);
  assert.ok(front.red.x < front.green.x && Math.abs(front.red.y - front.yellow.y) < 1);

  await scene.act({ action: "camera.set", params: { viewpoint: "top" } });
  const top = await sight(page);
  assert.ok(top.red.x < top.green.x && Math.abs(top.red.y - top.yellow.y) < 1);

  await scene.act({ action: "camera.focus", targets: ["yellow"], params: { viewpoint: "back" } });
  const close = await sight(page);
  assert.ok(close.yellow.area > 4 * front.yellow.area && apart(close.yellow, front.green) < 2);

  await scene.act({ action: "camera.reset" }, { action: "camera.orbit" });
  const { red } = await sight(page);
  await eventually(async () => assert.ok(apart(red, (await sight(page)).red) > 5));
});

test("a callout stays on its part through an explosion and an animation", async () => {
  const scene = await Scene.ofCubes();
  await scene.call("define_animation", LIFT);
  const page = await scene.open();
  const wide = { action: "camera.set", params: { position: [50, -420, 10], target: [50, 10, 10] } };
  await scene.act(wide, { action: "callout.set", targets: ["red"], value: "Hot" });
  assert.equal(await page.getByRole("note").textContent(), "Hot");
  const onRed = async () => {
    const { red } = await sight(page);
    assert.ok(apart(red, await calloutPoint(page)) < Math.sqrt(red.area) * 0.7);
    return red;
  };
  const atRest = await onRed();

  await scene.act({ action: "scene.explode", params: { factor: 1 } });
  const exploded = await onRed();
  assert.ok(exploded.x < atRest.x - 20);

  await scene.act({ action: "animation.play", value: "lift" });
  await eventually(async () => assert.ok((await onRed()).y < exploded.y - 30));
  await scene.act({ action: "animation.stop" });
  assert.deepEqual(await onRed(), exploded);

  await scene.act({ action: "visibility.hide", targets: ["red"] });
  assert.equal(await page.getByRole("note").count(), 0);
  await scene.act({ action: "scene.reset" }, wide);
  assert.deepEqual((await sight(page)).red, atRest);
  assert.equal(await page.getByRole("note").count(), 0);
});

test("an exploded part is drawn where the server aims at it", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open();
  const focus = { action: "camera.focus", targets: ["red"], params: { viewpoint: "front" } };
  await scene.act(focus);
  const { red } = await sight(page);
  await scene.act({ action: "scene.explode", params: { factor: 2.5 } }, focus);
  assert.ok(apart(red, (await sight(page)).red) < 1);
});

test("a paused animation holds still, and turns about its own axis when it resumes", async () => {
  const scene = await Scene.ofCubes();
  const turned = (time: number, degrees: number) => ({
    time,
    rotate: { axis: [0, 1, 0], degrees, origin: [50, 0, 10] },
  });
  const tracks = [{ targets: ["red", "yellow"], keyframes: [turned(0, 0), turned(0.5, 540)] }];
  await scene.call("define_animation", { name: "swap", tracks });
  const page = await scene.open();
  await scene.act(FROM_THE_FRONT);
  const before = await sight(page);
  await scene.act({ action: "animation.play", value: "swap" }, { action: "animation.pause" });
  assert.ok(apart(before.red, (await sight(page)).red) < 1);
  await page.getByRole("button", { name: "Resume" }).click();
  await eventually(async () => assert.ok(apart(before.yellow, (await sight(page)).red) < 1));
});

test("a part whose mesh cannot be had is named, and the operation has failed", async () => {
  const scene = await Scene.ofCubes();
  const page = await scene.open();
  const problem = { code: "geometry_failed", detail: "It has no faces." };
  await page.route("**/meshes/*", (route) => route.fulfill({ status: 422, json: problem }));
  await scene.call("execute_script", { code: 'scene.add(sphere(5), { id: "ball" })' });
  const input = { actions: [{ action: "camera.focus", targets: ["ball"] }], waitMs: 25_000 };
  const { acknowledgement } = await scene.call<{ acknowledgement: object }>("run_actions", input);
  const reason = "ball cannot be drawn. It has no faces.";
  assert.deepEqual(acknowledgement, { status: "failed", viewers: 1, reason });
  await page.getByText(reason).waitFor();
});
