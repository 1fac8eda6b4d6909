import type { Desk } from "../scene/desk.ts";
import { el } from "../ui/dom.ts";
import { Notice } from "../ui/notices.ts";
import { counted } from "../ui/words.ts";

const DOCUMENT = /\.(pdf|md|markdown|html?|txt)$/i;
/** What a model refers to. It is uploaded beside the model, and not imported itself. */
const COMPANION = /\.(mtl|bin|png|jpe?g)$/i;

export function chooseFiles(desk: Desk): void {
  const change = () => bringIn(desk, [...(input.files ?? [])]);
  const input: HTMLInputElement = el("input", { type: "file", multiple: true, on: { change } });
  input.click();
}

/** Takes the files that are dropped anywhere on the page. */
export function dropZone(desk: Desk): HTMLElement {
  const zone = el("div", { class: "drop-zone", hidden: true }, "Drop to add to the scene");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.hidden = false;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) zone.hidden = true;
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    zone.hidden = true;
    bringIn(desk, [...event.dataTransfer.files]);
  });
  return zone;
}

async function bringIn(desk: Desk, files: File[]): Promise<void> {
  const isCompanion = (file: File) => COMPANION.test(file.name) && files.length > 1;
  for (const file of files.toSorted((a, b) => Number(isCompanion(b)) - Number(isCompanion(a)))) {
    const notice = new Notice().working(`Uploading ${file.name}`, 0);
    try {
      await desk.api.upload(file, (share) => notice.working(`Uploading ${file.name}`, share));
      if (isCompanion(file)) notice.done(`Uploaded ${file.name}.`);
      else await read(desk, file.name, notice.working(`Reading ${file.name}`));
    } catch (error) {
      notice.failed(error);
    }
  }
}

async function read(desk: Desk, inputPath: string, notice: Notice): Promise<void> {
  if (DOCUMENT.test(inputPath)) {
    const { warnings } = await desk.api.call("attach_document", { inputPath });
    notice.done(`Attached ${inputPath}. You can now ask about it.`, warnings);
    return;
  }
  const { count, warnings, version } = await desk.api.call("import_file", { inputPath });
  notice.done(`Imported ${counted(count, "part")} from ${inputPath}.`, warnings);
  await desk.state.reaching(version);
  desk.display.fit();
}
