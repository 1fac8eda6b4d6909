import { accountButton } from "../account/sign-in.ts";
import { agentAdvice } from "../overlays/welcome.ts";
import { Api } from "../server/api.ts";
import type { Account, SceneSummary } from "../server/protocol.ts";
import { form, submitButton } from "../ui/controls.ts";
import { el, fill } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { themeButton } from "../ui/theme.ts";
import { ago, counted } from "../ui/words.ts";
import { brand } from "./header.ts";
import { addressOf, sceneNameInput } from "./scene-names.ts";

export function showSceneList(account?: Account): void {
  const list = el("ul", { class: "scenes" });
  const name = sceneNameInput();
  const opening = form(
    "opening",
    () => location.assign(addressOf(name.value.trim())),
    name,
    submitButton("Open"),
  );
  fill(
    document.body,
    el(
      "header",
      { class: "bar" },
      brand(true),
      el("span", { class: "spacer" }),
      account && accountButton(account),
      themeButton(),
    ),
    el(
      "main",
      { class: "list-page" },
      el("header", {}, el("h1", {}, "Scenes"), opening),
      list,
      el("section", {}, ...agentAdvice()),
    ),
  );

  const load = async () => {
    try {
      const scenes = await Api.ofScene("default").scenes();
      const newestFirst = scenes.toSorted(
        (a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt),
      );
      fill(list, ...newestFirst.map(card));
      if (scenes.length === 0) {
        list.append(
          el(
            "li",
            { class: "none" },
            "No scenes yet. ",
            el("a", { href: addressOf("default") }, "Open the default scene"),
            " and drop a file on it.",
          ),
        );
      }
    } catch (error) {
      fill(
        list,
        el("li", { class: "none", role: "alert" }, error instanceof Error && error.message),
      );
    }
  };
  // Every call is on record, so the list is read when it comes into sight and is not polled.
  document.addEventListener("visibilitychange", () => document.hidden || load());
  load();
}

function card({ scene, bodies, version, updatedAt }: SceneSummary): HTMLElement {
  const facts = [
    counted(bodies, "part"),
    `version ${version}`,
    ago(Date.now() - Date.parse(updatedAt)),
  ];
  const text = el("div", {}, el("h2", {}, scene), el("p", {}, facts.join(" · ")));
  return el("li", {}, el("a", { href: addressOf(scene) }, icon("part"), text, icon("chevron")));
}
