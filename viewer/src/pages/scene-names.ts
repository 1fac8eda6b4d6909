import { el } from "../ui/dom.ts";

const SCENE_NAME = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N} ._\-]{0,63}`;

export function sceneNameInput(): HTMLInputElement {
  return el("input", {
    type: "text",
    required: true,
    pattern: SCENE_NAME,
    title: "Up to 64 letters, digits, spaces, dots, hyphens and underscores",
    placeholder: "Name of a new scene",
    "aria-label": "Name of a new scene",
  });
}

export function addressOf(scene: string): string {
  return `/scenes/${encodeURIComponent(scene)}`;
}
