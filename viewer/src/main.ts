import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/panels.css";
import "./styles/overlays.css";
import "./styles/teamwork.css";
import { askForToken } from "./account/sign-in.ts";
import { showSceneList } from "./pages/scene-list.ts";
import { showScene } from "./pages/scene-page.ts";
import { Api, Refusal, turnedAway } from "./server/api.ts";
import { hasToken, keepToken } from "./server/identity.ts";
import { el, fill } from "./ui/dom.ts";
import { applyTheme } from "./ui/theme.ts";

async function route(): Promise<void> {
  const [, kind, name = ""] = location.pathname.split("/").map(decodeURIComponent);
  const view = new URLSearchParams(location.search).get("view") ?? undefined;
  if (kind === "p") return showScene(Api.ofLink(name));
  turnedAway.listen(askForToken);
  // A token that is refused is dropped, and the page asks for another.
  const forget = (error: unknown) => {
    if (error instanceof Refusal && !error.passing) keepToken("");
    return undefined;
  };
  const account = hasToken() ? await Api.account().catch(forget) : undefined;
  if (kind === "scenes") showScene(Api.ofScene(name, view, account));
  else showSceneList(account);
}

applyTheme();
try {
  await route();
} catch (error) {
  const advice = el("p", {}, `It needs a current browser with WebGL 2 turned on. ${error}`);
  fill(
    document.body,
    el("main", { class: "list-page" }, el("h1", {}, "The viewer cannot start"), advice),
  );
}
