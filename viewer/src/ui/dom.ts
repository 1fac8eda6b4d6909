/** Builds elements. Strings become text nodes, so no name is ever read as markup. */

export type Child = Node | string | false | undefined;

type Listeners = { [E in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[E]) => void };

interface Attributes {
  on?: Listeners;
  [name: string]: string | number | boolean | undefined | Listeners;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { on = {}, ...attributes }: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const [event, listener] of Object.entries(on)) {
    element.addEventListener(event, listener as EventListener);
  }
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Runs the work once before the next paint, however often it is asked for. */
export function oncePerFrame(work: (now: number) => void): () => void {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame((now) => {
      asked = false;
      work(now);
    });
  };
}

/** Refills an element, and hands the keyboard on to the new control that stands for the old. */
export function keepingFocus(element: Element, refill: () => void): void {
  const nameOf = (control: Element) =>
    control.getAttribute("data-focus") ?? control.ariaLabel ?? control.textContent;
  const { activeElement } = document;
  const name = activeElement && element.contains(activeElement) && nameOf(activeElement);
  refill();
  if (!name) return;
  const controls = [...element.querySelectorAll<HTMLElement>("button, select")];
  (controls.find((control) => nameOf(control) === name) ?? controls[0])?.focus({
    preventScroll: true,
  });
}
