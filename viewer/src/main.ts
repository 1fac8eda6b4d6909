import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/panels.css";
import "./styles/overlays.css";
import { showSceneList } from "./pages/scene-list.ts";
import { showScene } from "./pages/scene-page.ts";
import { Api } from "./server/api.ts";
import { el, fill } from "./ui/dom.ts";
import { applyTheme } from "./ui/theme.ts";

function route(): void {
  const [, kind, name = ""] = location.pathname.split("/").map(decodeURIComponent);
  const view = new URLSearchParams(location.search).get("view") ?? undefined;
  if (kind === "scenes") showScene(Api.ofScene(name, view));
  else if (kind === "p") showScene(Api.ofLink(name));
  else showSceneList();
}

applyTheme();
try {
  route();
} catch (error) {
  const advice = el("p", {}, `It needs a current browser with WebGL 2 turned on. ${error}`);
  fill(
    document.body,
    el("main", { class: "list-page" }, el("h1", {}, "The viewer cannot start"), advice),
  );
}
