import { type Browser, chromium } from "playwright-core";

/** The launcher finds Chromium and names it. Software WebGL draws the same on every machine. */
export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.SCENELOG_CHROMIUM;
  if (!executablePath) throw new Error("Set SCENELOG_CHROMIUM, or run this through ./scenelog.");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  return chromium.launch({ executablePath, args });
}
