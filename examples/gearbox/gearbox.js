// A planetary gearmotor. It is modelled along Z, with the gears from z = 0 and the motor behind
// them, and `mount` lays it on its foot with the output shaft towards the front.

const MODULE = 1.5;
const TEETH = { sun: 18, planet: 21, ring: 60 };
const PRESSURE_ANGLE = (20 * Math.PI) / 180;
const FACE_WIDTH = 14;
const ORBIT = (MODULE * (TEETH.sun + TEETH.planet)) / 2;
const CASE_RADIUS = 58;
const BOLT_RADIUS = 52.5;
const AXIS_HEIGHT = 74;

const STEEL = { color: [0.78, 0.8, 0.83], roughness: 0.3, metallic: 1 };
const ALUMINIUM = { color: [0.86, 0.87, 0.89], roughness: 0.55, metallic: 0.8 };
const BRASS = { color: [0.95, 0.76, 0.38], roughness: 0.36, metallic: 0.9 };
const BLACKENED = { color: [0.24, 0.25, 0.28], roughness: 0.4, metallic: 0.7 };
const BLUE = { color: [0.13, 0.38, 0.8], roughness: 0.38, metallic: 0.25 };
const ORANGE = { color: [0.95, 0.38, 0.12], roughness: 0.4, metallic: 0.3 };
const GRAPHITE = { color: [0.27, 0.29, 0.33], roughness: 0.6, metallic: 0.1 };
const CLEAR = { color: [0.8, 0.9, 1], opacity: 0.08, roughness: 0.08, metallic: 0 };

const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
const at = (z, shape) => shape.translate([0, 0, z]);
const ring = (outer, inner) => circle(outer).cut(circle(inner));
const holes = (radius, around, count) => circle(radius).translate([around, 0]).circularPattern(count);

function mount(group, id, name, look, shape) {
  scene.add(shape.place("XZ").translate([0, 0, AXIS_HEIGHT]), { id, name, group, ...look });
}

/** Each flank is the arc through three points of its involute. */
function gear(teeth, addendum = 1, dedendum = 1.25) {
  const pitch = (MODULE * teeth) / 2;
  const base = pitch * Math.cos(PRESSURE_ANGLE);
  const [root, tip] = [pitch - dedendum * MODULE, pitch + addendum * MODULE];
  const involute = (angle) => Math.tan(angle) - angle;
  const backlash = (addendum > 1 ? -0.06 : 0.06) / pitch;
  const halfTooth = (radius) =>
    Math.PI / (2 * teeth) - backlash + involute(PRESSURE_ANGLE) - involute(Math.acos(Math.min(1, base / radius)));
  const flank = (tooth, side, radius) => polar(radius, (2 * Math.PI * tooth) / teeth + side * halfTooth(radius));

  let outline = sketch(flank(0, -1, root));
  for (let tooth = 0; tooth < teeth; tooth++) {
    if (tooth > 0) outline = outline.lineTo(flank(tooth, -1, root));
    outline = outline
      .arcTo(flank(tooth, -1, pitch), flank(tooth, -1, tip))
      .lineTo(flank(tooth, 1, tip))
      .arcTo(flank(tooth, 1, pitch), flank(tooth, 1, root));
  }
  return outline.close();
}

/** With the underside of its head on XY. */
function capScrew(diameter, length) {
  const head = cylinder(0.8 * diameter, diameter).chamfer(0.1 * diameter, ">Z");
  const socket = at(0.4 * diameter, polygon(6, 0.92 * diameter).extrude(diameter));
  return head.cut(socket).union(at(-length, cylinder(diameter / 2, length)));
}

const boltHoles = holes(2.5, BOLT_RADIUS, 8).rotate("Z", 22.5);

function gearTrain() {
  const ringGear = circle(CASE_RADIUS).cut(gear(TEETH.ring, 1.25, 0.85), boltHoles);
  mount("Gear train", "ring_gear", "Ring gear", STEEL, ringGear.extrude(FACE_WIDTH));
  mount("Gear train", "sun_gear", "Sun gear", STEEL, gear(TEETH.sun).cut(circle(5)).extrude(FACE_WIDTH));

  const planet = gear(TEETH.planet).cut(circle(5.5), holes(1.9, 9.6, 7)).extrude(FACE_WIDTH);
  const bush = ring(5.5, 3.5).extrude(FACE_WIDTH + 2);
  const pin = cylinder(3.5, 21).union(at(21, cylinder(5, 1.6).chamfer(0.6, ">Z")));
  for (let i = 1; i <= 3; i++) {
    const inOrbit = (shape) => shape.translate([ORBIT, 0, 0]).rotate("Z", 120 * (i - 1));
    mount("Gear train", `planet_${i}`, "Planet gear", BRASS, inOrbit(planet));
    mount("Output", `bush_${i}`, "Planet bush", BLACKENED, inOrbit(bush));
    mount("Output", `pin_${i}`, "Planet pin", STEEL, inOrbit(pin));
  }
}

function output() {
  const arms = slot(ORBIT + 13, 13).translate([ORBIT / 2, 0]).circularPattern(3);
  const carrier = arms.union(circle(11)).cut(circle(7), holes(3.5, ORBIT, 3)).extrude(5);
  mount("Output", "carrier", "Carrier", ORANGE, at(16, carrier));

  const key = slot(16, 4).extrude(4).rotate("Y", 90).rotate("Z", 90).translate([0, 4.5, 48]);
  const shaft = at(16, cylinder(7, 44).chamfer(1, ">Z")).cut(key, at(50, cylinder(2, 10)));
  mount("Output", "output_shaft", "Output shaft", STEEL, shaft);
  mount("Output", "key", "Shaft key", BRASS, key);
}

function housing() {
  const dish = ring(48, 12).extrude(14).fillet(4, (edge) => edge.radius === 48 && edge.centroid[2] > 1);
  const cover = dish.union(ring(CASE_RADIUS, 40).cut(boltHoles).extrude(4)).cut(cylinder(45, 11));
  mount("Housing", "cover", "Clear cover", CLEAR, at(FACE_WIDTH, cover));
  const bearing = ring(12, 7).extrude(7).chamfer(0.5).cut(at(6.4, ring(10.6, 8.6).extrude(1)));
  mount("Housing", "bearing", "Output bearing", BLACKENED, at(24, bearing));

  const screw = capScrew(5, 28).translate([BOLT_RADIUS, 0, FACE_WIDTH + 4]);
  for (let i = 1; i <= 8; i++) {
    mount("Housing", `cover_screw_${i}`, "Cover screw", BLACKENED, screw.rotate("Z", 45 * i - 22.5));
  }
}

function motor() {
  const fins = slot(18, 3).translate([38, 0]).circularPattern(28);
  const stator = circle(39).union(fins).cut(circle(27)).extrude(66);
  const flange = (z) => at(z, ring(48, 5).extrude(8).chamfer(1.2, (edge) => edge.radius === 48));
  mount("Motor", "motor_flange", "Motor flange", BLUE, flange(-20));
  mount("Motor", "end_shield", "End shield", BLUE, flange(-94));
  mount("Motor", "stator", "Stator", BLUE, at(-86, stator));
  mount("Motor", "rotor", "Rotor", STEEL, at(-82, cylinder(26, 58)).union(at(-98, cylinder(5, 112))));

  const vents = at(-118, slot(20, 4).translate([24, 0]).circularPattern(14).extrude(6));
  const cowl = at(-116, cylinder(48, 22).fillet(9, "<Z").shell(2, ">Z")).cut(vents);
  mount("Motor", "fan_cover", "Fan cover", GRAPHITE, cowl);

  const terminals = box(36, 16, 40, { centered: true }).fillet(5, "|Y").fillet(2, ">Y");
  const gland = polygon(6, 12).extrude(4).union(ring(4.4, 2.6).extrude(10)).rotate("Y", 90);
  mount("Motor", "terminal_box", "Terminal box", GRAPHITE, terminals.translate([0, 55, -53]));
  mount("Motor", "cable_gland", "Cable gland", BRASS, gland.translate([18, 54.5, -53]));
}

function stand() {
  const floor = 10 - AXIS_HEIGHT;
  const legs = polygon([[-64, floor], [64, floor], [57.4, 8], [-57.4, 8]]);
  const bracket = legs.union(circle(CASE_RADIUS)).cut(circle(14), boltHoles).extrude(12);
  mount("Stand", "bracket", "Bracket", ALUMINIUM, at(-12, bracket));

  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => [66 * x, 34 + 62 * y]));
  const plate = rect(156, 148).fillet(12).translate([0, 34]).extrude(10).chamfer(1.2, ">Z");
  const base = plate.cut(corners.map((corner) => cylinder(4, 10).translate(corner)));
  scene.add(base, { id: "base", name: "Base plate", group: "Stand", ...GRAPHITE });
  const bolt = capScrew(8, 10);
  for (const [i, corner] of corners.entries()) {
    const placed = bolt.translate([...corner, 10]);
    scene.add(placed, { id: `base_bolt_${i + 1}`, name: "Base bolt", group: "Stand", ...STEEL });
  }
}

gearTrain();
output();
housing();
motor();
stand();
scene.describe("A planetary gearmotor. Click a part, take it apart, or ask how to look after it.");
