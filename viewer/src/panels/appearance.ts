import type { Look } from "../render/figure.ts";
import type { Desk } from "../scene/desk.ts";
import type { Body, Restyle, Vec3 } from "../server/protocol.ts";
import { field, slider } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { report } from "../ui/notices.ts";
import { hexOf, rgbOf } from "../ui/words.ts";

const MATERIALS: Record<string, Required<Omit<Restyle, "opacity">>> = {
  Steel: { color: [0.72, 0.74, 0.77], roughness: 0.3, metallic: 1 },
  Aluminium: { color: [0.88, 0.89, 0.9], roughness: 0.5, metallic: 1 },
  Brass: { color: [0.9, 0.74, 0.4], roughness: 0.3, metallic: 1 },
  Copper: { color: [0.9, 0.56, 0.42], roughness: 0.3, metallic: 1 },
  "Anodised blue": { color: [0.15, 0.38, 0.78], roughness: 0.42, metallic: 0.7 },
  "Red paint": { color: [0.78, 0.16, 0.14], roughness: 0.3, metallic: 0 },
  "White plastic": { color: [0.93, 0.93, 0.91], roughness: 0.5, metallic: 0 },
  Rubber: { color: [0.12, 0.12, 0.13], roughness: 0.85, metallic: 0 },
};

/** Edits the selection's name, colour and material. A drag shows at once, and is written as it ends. */
export function appearanceForm(desk: Desk): { element: HTMLElement; show(bodies: Body[]): void } {
  let bodies: Body[] = [];
  let selected: Body[] = [];
  /** An edit that has begun stays with its bodies, though someone else may select others meanwhile. */
  let editing = false;
  let endPreview: (() => void) | undefined;

  let endUntinted: (() => void) | undefined;

  /** Once an edit begins the selection's tint is left off, so that the true colour is seen. */
  const untint = () => {
    endUntinted ??= desk.display.disguise(
      bodies.map((body) => body.key),
      (figure) => ({ ...figure, look: { ...figure.look, selected: false } }),
    );
  };
  desk.state.changed.listen(({ view }) => {
    if (!view?.selection) return;
    endUntinted?.();
    endPreview?.();
    endUntinted = endPreview = undefined;
  });

  const write = async (edit: Restyle & { name?: string }) => {
    const end = endPreview;
    endPreview = undefined;
    untint();
    try {
      for (const { id } of bodies) await desk.api.call("set_appearance", { bodyId: id, ...edit });
    } catch (error) {
      report(error);
    }
    end?.();
    show(desk.state.selected);
  };
  const bind = (input: HTMLInputElement, edit: () => Restyle) => {
    input.addEventListener("input", () => {
      const keys = bodies.map((body) => body.key);
      const change = edit();
      untint();
      endPreview?.();
      endPreview = desk.display.disguise(keys, (figure) => ({
        ...figure,
        look: restyled(figure.look, change),
      }));
    });
    input.addEventListener("change", () => write(edit()));
    return input;
  };

  const name = el("input", {
    type: "text",
    required: true,
    on: { change: () => write({ name: name.value }) },
  });
  const color: HTMLInputElement = bind(el("input", { type: "color" }), () => ({
    color: rgbOf(color.value),
  }));
  const share = (label: string, property: keyof Restyle) => {
    const input = slider(label);
    return bind(input, () => ({ [property]: input.valueAsNumber }));
  };
  const opacity = share("Opacity", "opacity");
  const roughness = share("Roughness", "roughness");
  const metallic = share("Metallic", "metallic");
  const nameField = field("Name", name);
  const presets = Object.entries(MATERIALS).map(([title, material]) => {
    const click = () => write(material);
    const ball = el("button", { type: "button", title, "aria-label": title, on: { click } });
    ball.style.setProperty("--color", hexOf([...material.color, 1]));
    return ball;
  });
  const element = el(
    "section",
    { hidden: true },
    nameField,
    field("Colour", color),
    field("Opacity", opacity),
    field("Roughness", roughness),
    field("Metallic", metallic),
    el("div", { class: "materials", role: "group", "aria-label": "Materials" }, ...presets),
  );

  const finish = () => {
    editing = false;
  };
  element.addEventListener("input", () => {
    editing = true;
  });
  element.addEventListener("change", finish);
  element.addEventListener("focusout", () => {
    if (!editing) return;
    finish();
    show(selected);
  });

  const show = (now: Body[]) => {
    selected = now;
    if (editing) return;
    const [first] = selected;
    bodies = selected;
    element.hidden = !first;
    nameField.hidden = selected.length !== 1;
    if (!first || endPreview) return;
    if (name.value !== first.name) name.value = first.name;
    color.value = hexOf(first.appearance.color);
    opacity.valueAsNumber = first.appearance.color[3];
    roughness.valueAsNumber = first.appearance.roughness;
    metallic.valueAsNumber = first.appearance.metallic;
  };
  return { element, show };
}

function restyled(look: Look, { color, opacity, ...finish }: Restyle): Look {
  const [red, green, blue, alpha] = look.color;
  const rgb: Vec3 = color ?? [red, green, blue];
  const faceColors = look.faceColors && !color;
  return { ...look, ...finish, color: [...rgb, opacity ?? alpha], faceColors };
}
