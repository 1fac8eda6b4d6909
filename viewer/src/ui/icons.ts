import { svg } from "./dom.ts";

/** Strokes on a grid of 20 by 20. */
const PATHS = {
  part: "M10 2.5 16.5 6v8L10 17.5 3.5 14V6zM3.5 6 10 9.5 16.5 6M10 9.5v8",
  group: "M10 3 17 6.5 10 10 3 6.5zM3 10l7 3.5 7-3.5M3 13.5 10 17l7-3.5",
  tag: "M3.5 3.5h6l7 7-6 6-7-7zM7 7v.1",
  trash: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  chevron: "m8 5.5 4.5 4.5L8 14.5",
  shown: "M2 10c4-7 12-7 16 0-4 7-12 7-16 0zM10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  hidden: "M2.5 8c4 6 11 6 15 0M5 11l-2 2.5M10 12.5v3M15 11l2 2.5",
  ghost: "M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM10 3.5v13M10 7h5.5M10 10h6.5M10 13h5.5",
  isolate: "M10 4.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM10 2v5M10 13v5M2 10h5M13 10h5",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M8 8h4v4H8z",
  rotate: "M16.5 10a6.5 6.5 0 1 1-2.2-4.9M15 2v3.5h-3.5",
  section: "M4 4h12v12H4zM10 2v16M10 8l4-4M10 12.5l6-6M11 16l5-5",
  explode: "M8 8h4v4H8zM6 6 3 3m0 3V3h3M14 6l3-3m-3 0h3v3M6 14l-3 3m0-3v3h3M14 14l3 3m0-3v3h-3",
  edges: "M3.5 7h9.5v9.5H3.5zM3.5 7 7 3.5h9.5V13L13 16.5M13 7l3.5-3.5",
  reset: "M3.5 10a6.5 6.5 0 1 0 2.2-4.9M5 2v3.5h3.5",
  play: "M6.5 4v12L16 10z",
  pause: "M7 4.5v11M13 4.5v11",
  stop: "M5.5 5.5h9v9h-9z",
  import: "M10 13V3.5M6.5 7 10 3.5 13.5 7M3.5 13v3.5h13V13",
  export: "M10 3.5V13M6.5 9.5 10 13l3.5-3.5M3.5 13v3.5h13V13",
  link: "m8 12 4-4M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  theme: "M16.5 11.5A6.7 6.7 0 1 1 8.5 3.5a5.7 5.7 0 0 0 8 8z",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4",
  send: "M10 16V4.5M5 9.5l5-5 5 5",
  close: "m5.5 5.5 9 9M14.5 5.5l-9 9",
  copy: "M7.5 7.5h9v9h-9zM4.5 12.5h-1v-9h9v1",
  warning: "M10 3.5 17.5 16.5h-15zM10 8.5v3.5M10 14.2v.1",
  info: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM10 9.5v4M10 6.8v.1",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const picture = svg("svg", { viewBox: "0 0 20 20", class: "icon", "aria-hidden": "true" });
  picture.append(svg("path", { d: PATHS[name] }));
  return picture;
}
