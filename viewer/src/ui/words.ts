import type { Rgba, Vec3 } from "../server/protocol.ts";

const MEASURE = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 4,
  maximumFractionDigits: 2,
  roundingPriority: "morePrecision",
});
const AGO = new Intl.RelativeTimeFormat("en", { style: "short" });
const SECONDS_IN = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function measure(value: number): string {
  return MEASURE.format(value);
}

export function ago(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const [unit, size] = SECONDS_IN.find(([, size]) => seconds >= size) ?? [];
  return unit && size ? AGO.format(-Math.floor(seconds / size), unit) : "just now";
}

export function hexOf([red, green, blue]: Rgba): string {
  const pair = (share: number) =>
    Math.round(255 * share)
      .toString(16)
      .padStart(2, "0");
  return `#${pair(red)}${pair(green)}${pair(blue)}`;
}

export function rgbOf(hex: string): Vec3 {
  const share = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [share(1), share(3), share(5)];
}
