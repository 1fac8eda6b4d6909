import { addressOf, sceneNameInput } from "../pages/scene-names.ts";
import type { Desk } from "../scene/desk.ts";
import { Refusal } from "../server/api.ts";
import { dialog, field, form, submitButton } from "../ui/controls.ts";
import { el, fill } from "../ui/dom.ts";
import { Notice, report } from "../ui/notices.ts";
import { counted } from "../ui/words.ts";
import type { Past } from "./past.ts";
import type { Conflict, Edited, RecordedCall, Resolution } from "./tools.ts";

/** Undo, restore, fork and merge. Each leaves the record whole, so none asks twice. */

export function undo({ api }: Desk, past: Past, { callId, version }: RecordedCall): void {
  api.call("undo", { callIds: [callId] }).then(shown(past, `Undid version ${version}`), report);
}

export function restore({ api }: Desk, past: Past, version: number): void {
  api.call("restore_version", { version }).then(shown(past, `Restored version ${version}`), report);
}

function shown(past: Past, done: string): (edit: Edited) => void {
  return ({ count }) => {
    past.backToLive();
    new Notice().done(`${done}: ${counted(count, "part")} changed.`);
  };
}

export function forkDialog({ api }: Desk, atVersion: number): void {
  const name = sceneNameInput();
  name.autofocus = true;
  const trouble = el("p", { role: "alert" });
  const fork = () =>
    api.call("fork_scene", { newScene: name.value.trim(), atVersion }).then(
      ({ scene }) => location.assign(addressOf(scene)),
      (error) => fill(trouble, error.message),
    );
  const advice = `A new scene starts from version ${atVersion}. Its changes can be merged back here.`;
  dialog(
    "Fork",
    form("stack", fork, el("p", {}, advice), field("Name", name), trouble, submitButton("Fork")),
  );
}

export async function mergeDialog({ api, state }: Desk, past: Past): Promise<void> {
  const scenes = await api.scenes();
  const others = scenes.map(({ scene }) => scene).filter((name) => name !== state.heading?.title);
  const choices = el("div", { class: "stack conflicts" });
  const trouble = el("p", { role: "alert" }, others.length === 0 && "There is no other scene yet.");
  // Settling some conflicts can bring up others, so the answers add up.
  let resolutions: (() => Resolution)[] = [];
  const startOver = () => {
    resolutions = [];
    fill(choices);
    fill(trouble);
  };
  const from = el(
    "select",
    { required: true, autofocus: true, on: { change: startOver } },
    ...others.map((value) => el("option", { value }, value)),
  );
  const ask = (conflict: Conflict) => {
    const side = el(
      "select",
      { required: true },
      el("option", { value: "" }, "Choose…"),
      el("option", { value: "ours" }, "Ours: keep this scene's"),
      el("option", { value: "theirs" }, `Theirs: take ${from.value}'s`),
    );
    choices.append(field(`${conflict.bodyId ?? conflict.item}: ${conflict.property}`, side));
    resolutions.push(() => ({ ...conflict, take: side.value }));
  };
  const merge = async () => {
    try {
      const wish = { fromScene: from.value, resolutions: resolutions.map((read) => read()) };
      shown(past, `Merged ${wish.fromScene}`)(await api.call("merge_scene", wish));
      box.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { conflicts, detail } = error.problem;
      conflicts?.forEach(ask);
      fill(trouble, conflicts ? "Both scenes changed these. Choose a side for each." : detail);
    }
  };
  const box = dialog(
    "Merge",
    form(
      "stack",
      merge,
      el("p", {}, "Brings another scene's changes into this one, as one new version."),
      field("From", from),
      trouble,
      choices,
      submitButton("Merge"),
    ),
  );
}
