import type { Page } from "playwright-core";

/** The pixels of one colour: how many, and their centre in the page. */
export interface Patch {
  area: number;
  x: number;
  y: number;
}

type Hue = "red" | "green" | "yellow" | "magenta" | "selected" | "veiled";

/** What the canvas shows, by colour. */
export function sight(page: Page): Promise<Record<Hue, Patch>> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const hueOf = (r = 0, g = 0, b = 0, alpha = 0): Hue | undefined => {
      if (alpha < 250) return alpha > 20 && g > 110 ? "veiled" : undefined;
      if (b > 110 && g > 60 && b > g) return "selected";
      if (r > 120 && g < r / 2) return b > r / 2 ? "magenta" : "red";
      if (g > 120 && b < g / 2) return r > g / 2 ? "yellow" : "green";
      return undefined;
    };
    const none = () => ({ area: 0, x: 0, y: 0 });
    const seen = {
      red: none(),
      green: none(),
      yellow: none(),
      magenta: none(),
      selected: none(),
      veiled: none(),
    };
    const { left, top } = canvas.getBoundingClientRect();
    for (let pixel = 0; pixel < width * height; pixel++) {
      const hue = hueOf(...data.subarray(4 * pixel, 4 * pixel + 4));
      if (!hue) continue;
      const patch = seen[hue];
      patch.area++;
      patch.x += (left + (pixel % width) - patch.x) / patch.area;
      patch.y += (top + Math.floor(pixel / width) - patch.y) / patch.area;
    }
    return seen;
  });
}

/** The colours that cover more than the odd pixel along an edge. */
export async function hues(page: Page): Promise<string[]> {
  const seen = Object.entries(await sight(page));
  return seen.filter(([, { area }]) => area > 600).map(([hue]) => hue);
}

export function apart(a: Omit<Patch, "area">, b: Omit<Patch, "area">): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
