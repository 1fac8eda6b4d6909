import type { Desk } from "../scene/desk.ts";
import { dialog, field, form, submitButton } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { Notice } from "../ui/notices.ts";
import { counted } from "../ui/words.ts";

export function exportDialog(desk: Desk): void {
  const { heading, selected, bodies } = desk.state;
  const formats = (heading?.formats ?? []).map((value) =>
    el("option", { value }, value.toUpperCase()),
  );
  const format = el("select", {}, ...formats);
  const scope = el(
    "select",
    {},
    el("option", {}, `The whole scene (${counted(bodies.size, "part")})`),
    selected.length > 0 &&
      !desk.api.published &&
      el("option", {}, `The selection (${counted(selected.length, "part")})`),
  );
  const submit = () => {
    box.close();
    download(
      desk,
      format.value,
      scope.selectedIndex > 0 ? selected.map((body) => body.id) : undefined,
    );
  };
  const box = dialog(
    "Export",
    form("stack", submit, field("Format", format), field("Parts", scope), submitButton("Download")),
  );
}

/** The file is fetched and not linked to, since a link would carry no credentials. */
async function download({ api }: Desk, format: string, bodyIds?: string[]): Promise<void> {
  const notice = new Notice().working(`Writing ${format.toUpperCase()}`);
  try {
    const made = api.published ? undefined : await api.call("export_scene", { format, bodyIds });
    const file = await (made ? api.fetch(new URL(made.url).pathname) : api.download(format));
    const [, encoded = format] = file.headers.get("Content-Disposition")?.split("UTF-8''") ?? [];
    const name = decodeURIComponent(encoded);
    const href = URL.createObjectURL(await file.blob());
    el("a", { href, download: name }).click();
    URL.revokeObjectURL(href);
    notice.done(`Exported ${name}.`, made?.warnings);
  } catch (error) {
    notice.failed(error);
  }
}
