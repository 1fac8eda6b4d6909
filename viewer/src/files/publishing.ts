import type { Desk } from "../scene/desk.ts";
import { button, dialog, field, form, snippet, submitButton } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { Notice, report } from "../ui/notices.ts";

export function publishDialog({ api, state }: Desk): void {
  const title = el("input", { type: "text", required: true, value: state.heading?.title });
  const allowDownload = el("input", { type: "checkbox" });
  const withdraw = async (publicationId: string) => {
    box.close();
    await api.call("unpublish_scene", { publicationId });
    new Notice().done("The link is withdrawn.");
  };
  const publish = async () => {
    const wish = { title: title.value, allowDownload: allowDownload.checked, ...api.view };
    const { url, publicationId } = await api.call("publish_scene", wish);
    const frame = `<iframe src="${url}" width="960" height="600" allowfullscreen></iframe>`;
    question.replaceWith(
      el(
        "div",
        { class: "stack" },
        el("p", {}, "Copy the link now: it is shown only once."),
        snippet(url),
        el("h3", {}, "Embed it in a page"),
        snippet(frame),
        button("Withdraw the link", () => withdraw(publicationId).catch(report)),
      ),
    );
  };
  const question = form(
    "stack",
    () => publish().catch((error) => box.append(el("p", { role: "alert" }, error.message))),
    el(
      "p",
      {},
      "Whoever has the link sees the scene and this view as they are now. They can look and ask, and change nothing.",
    ),
    field("Title", title),
    el("label", { class: "check" }, allowDownload, "Let them download the model"),
    submitButton("Publish a link"),
  );
  const box = dialog("Share", question);
  const list = async () => {
    const { publications = [] } = await api.call("get_scene", {
      include: ["publications"],
      limit: 1,
    });
    const rows = publications.map(({ publicationId, title, version }) =>
      button(`Withdraw “${title}” (version ${version})`, () =>
        withdraw(publicationId).catch(report),
      ),
    );
    if (rows.length > 0) question.append(el("h3", {}, "Links that are open"), ...rows);
  };
  list().catch(report);
}
