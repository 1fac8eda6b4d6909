// An involute spur gear with a hub, a keyway and lightening holes. A helixAngle makes it helical.
const { module = 2, teeth = 24, width = 10, bore = 10, helixAngle = 0 } = params;
const pressure = (20 * Math.PI) / 180;
const pitch = (module * teeth) / 2;
const [base, tip, root] = [pitch * Math.cos(pressure), pitch + module, pitch - 1.25 * module];

const involute = (angle) => Math.tan(angle) - angle;
const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
/** Half the angle that a tooth spans at a radius. */
const half = (radius) =>
  Math.PI / (2 * teeth) + involute(pressure) - involute(Math.acos(Math.min(1, base / radius)));

const start = Math.max(base, root);
const radii = [0, 0.1, 0.3, 0.6, 1].map((share) => start + share * (tip - start));
const step = (2 * Math.PI) / teeth;
let outline = sketch(polar(root, -half(root)));
for (let tooth = 0; tooth < teeth; tooth++) {
  const middle = tooth * step;
  const flank = (side) => radii.map((radius) => polar(radius, middle + side * half(radius)));
  const [rising, falling] = [flank(-1), flank(1).reverse()];
  outline = outline
    .lineTo(rising[0])
    .splineTo(rising)
    .arcTo(polar(tip, middle), falling[0])
    .splineTo(falling)
    .lineTo(polar(root, middle + half(root)))
    .arcTo(polar(root, middle + step / 2), polar(root, middle + step - half(root)));
}

const twist = ((width * Math.tan((helixAngle * Math.PI) / 180)) / pitch) * (180 / Math.PI);
const hub = 0.9 * bore;
const keyed = circle(bore / 2).union(rect(0.3 * bore, 0.3 * bore).translate([0, bore / 2]));
const holes = cylinder((root - hub) / 4, width).translate([(root + hub) / 2, 0]).circularPattern(6);
const gear = outline
  .close()
  .extrude(width, { twist })
  .union(cylinder(hub, 6).chamfer(1, ">Z").translate([0, 0, width]))
  .cut(keyed.extrude(width + 6), holes);

scene.add(gear, { id: "gear", name: `Gear, ${teeth} teeth`, color: [0.8, 0.62, 0.25], metallic: 1 });
