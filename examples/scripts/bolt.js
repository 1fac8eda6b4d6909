// A hexagon bolt with a metric thread, and its nut.
const { diameter = 8, pitch = 1.25, length = 20, acrossFlats = 13, head = 5.3 } = params;
const depth = (5 / 8) * (Math.sqrt(3) / 2) * pitch;
const core = diameter / 2 - depth;

// The ridge of a 60 degree thread. It starts inside the core, so that the two overlap.
const halfWidth = (x) => pitch / 16 + (depth - x) * Math.tan(Math.PI / 6);
const sunk = -0.05 * pitch;
const ridge = polygon([
  [sunk, -halfWidth(sunk)],
  [depth, -halfWidth(depth)],
  [depth, halfWidth(depth)],
  [sunk, halfWidth(sunk)],
]);

/** A threaded rod that runs a turn past both ends of a height, for trimming. */
function rod(height, clearance = 0) {
  const turns = Math.ceil(height / pitch) + 2;
  const thread = ridge.sweep(helix(core + clearance, pitch, turns * pitch));
  const shank = cylinder(core + clearance, (turns + 2) * pitch).translate([0, 0, -pitch]);
  return shank.union(thread).translate([0, 0, -pitch]);
}

/** A hexagon whose corners are turned off at 30 degrees. */
function hexagon(height) {
  const [flat, corner] = [acrossFlats / 2, acrossFlats / Math.sqrt(3)];
  const drop = (corner + 0.5 - flat) * Math.tan(Math.PI / 6);
  const turned = polygon([
    [0, 0],
    [flat - 0.2, 0],
    [corner + 0.3, drop],
    [corner + 0.3, height - drop],
    [flat - 0.2, height],
    [0, height],
  ]);
  return polygon(6, 2 * corner).extrude(height).intersect(turned.place("XZ").revolve("Z"));
}

const envelope = cylinder(diameter / 2 + 0.3, length).chamfer(depth + 0.5, ">Z");
const bolt = rod(length).intersect(envelope).union(hexagon(head).translate([0, 0, -head]));
const nut = hexagon(0.8 * diameter).cut(rod(0.8 * diameter, 0.1));

const steel = { color: [0.72, 0.73, 0.76], metallic: 1, roughness: 0.35 };
scene.add(bolt, { id: "bolt", name: `M${diameter} × ${length} bolt`, ...steel });
scene.add(nut.translate([0, 0, 6 * pitch]), { id: "nut", name: `M${diameter} nut`, ...steel });
