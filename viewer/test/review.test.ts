import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { hues } from "./support/sight.ts";
import { DESKTOP, drawn, eventually, Scene, server, visit } from "./support/studio.ts";

interface History {
  calls: { actor: string; tool: string; edited: boolean }[];
}

const MANUAL = "# Care\n\nOil the red cube every spring with sewing machine oil.";

async function nameOf(page: Page): Promise<string> {
  const title = await page.getByRole("img", { name: /^You are/ }).getAttribute("title");
  return title?.match(/guest-\w+/)?.[0] ?? "";
}

test("two people and an agent work on a published assembly, and see who changed what", async () => {
  const scene = await Scene.ofCubes();
  await scene.call("attach_document", { text: MANUAL, title: "Cube manual", format: "markdown" });
  const { url } = await scene.call<{ url: string }>("publish_scene");
  const [ada, bo] = await Promise.all([scene.open(DESKTOP), scene.open(DESKTOP)]);
  const [adasName, bosName] = await Promise.all([nameOf(ada), nameOf(bo)]);
  const field = (page: Page) => page.getByLabel("Name", { exact: true });

  // The selection is shared, and moves on while Ada is still typing.
  await ada.getByRole("treeitem", { name: "red cube" }).click();
  await field(ada).fill("Boi");
  await bo.getByRole("treeitem", { name: "green cube" }).click();
  await ada.getByRole("heading", { name: "green cube" }).waitFor();
  await ada.keyboard.type("ler");
  await ada.keyboard.press("Enter");
  await bo.getByRole("treeitem", { name: "Boiler" }).waitFor();

  // Her cursor is still in the field, which follows Bo's edit all the same.
  await field(bo).fill("Lid");
  await bo.keyboard.press("Enter");
  await eventually(async () => assert.equal(await field(ada).inputValue(), "Lid"));
  await server.callOverMcp(scene.name, "set_appearance", { bodyId: "green", color: [1, 0, 1] });
  await drawn(ada, 5);

  await ada.getByRole("button", { name: "Who changed it" }).click();
  const edits = ada.getByRole("list", { name: "Its edits" }).getByRole("paragraph");
  await edits.first().waitFor();
  assert.deepEqual((await edits.allTextContents()).slice(0, 2), [
    "agent recoloured Lid",
    `${bosName} renamed green to Lid`,
  ]);
  const { calls } = await scene.call<History>("get_history", { bodyId: "red" });
  assert.deepEqual(
    calls.filter(({ edited }) => edited).map(({ actor, tool }) => `${actor} ${tool}`),
    [`${adasName} set_appearance`, "agent execute_script"],
  );

  const visitor = await drawn(await visit(url, DESKTOP));
  assert.deepEqual(await hues(visitor), ["red", "green", "yellow"]);
  await visitor.getByRole("definition").getByText("Cube manual").waitFor();
  await visitor.getByLabel("Ask or command").fill("which oil does the red cube take?");
  await visitor.keyboard.press("Enter");
  await visitor.locator("blockquote", { hasText: "sewing machine oil" }).waitFor();

  await bo.getByRole("button", { name: "Share" }).click();
  await bo.getByRole("button", { name: /^Withdraw/ }).click();
  await visitor.getByText(/withdrawn/).waitFor();
});
