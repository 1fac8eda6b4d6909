// The same calls as in parts.py. Every length is a multiple of k, so that no run finds its
// shapes in a cache.
const { part, k, last } = params;
const at = (x, y, z) => [x * k, y * k, z * k];
const block = (x, y, z) => box(x * k, y * k, z * k);
const rod = (radius, height) => cylinder(radius * k, height * k);

const parts = {
  plate() {
    let plate = block(80, 60, 8).fillet(5 * k, "|Z");
    for (let i = 0; i < 4; i++) plate = plate.cut(rod(3, 8).translate(at(16 + 16 * i, 30, 0)));
    return plate;
  },
  flange() {
    let flange = rod(50, 10).union(rod(25, 30)).cut(rod(15, 30));
    for (let i = 0; i < 8; i++) flange = flange.cut(rod(4, 10).translate(at(38, 0, 0)).rotate("Z", 45 * i));
    return flange.chamfer(k, ">Z");
  },
  bracket() {
    let bracket = block(60, 40, 5).union(block(5, 40, 50)).fillet(2 * k, "|Y and >Z");
    for (const y of [10, 30]) {
      bracket = bracket.cut(rod(3, 5).translate(at(45, y, 0)));
      bracket = bracket.cut(rod(3, 5).rotate("Y", 90).translate(at(0, y, 35)));
    }
    return bracket;
  },
  enclosure() {
    const corners = [at(10, 10, 2), at(90, 10, 2), at(10, 50, 2), at(90, 50, 2)];
    let shell = block(100, 60, 30).fillet(6 * k, "|Z").shell(2 * k, ">Z");
    for (const corner of corners) shell = shell.union(rod(4, 20).translate(corner));
    for (const corner of corners) shell = shell.cut(rod(1.5, 20).translate(corner));
    return shell.cut(block(14, 4, 8).translate(at(43, -1, 10)));
  },
  shaft() {
    let shaft = rod(8, 30);
    for (const [radius, from] of [[10, 30], [14, 60], [10, 90]]) shaft = shaft.union(rod(radius, 30).translate(at(0, 0, from)));
    return shaft.cut(block(4, 6, 16).translate(at(5, -3, 6))).chamfer(k, ">Z or <Z");
  },
  heat_sink() {
    let sink = block(62, 50, 4);
    for (let i = 0; i < 12; i++) sink = sink.union(block(2, 50, 20).translate(at(2.5 + 5 * i, 0, 4)));
    return sink;
  },
  sprocket() {
    const points = [];
    for (let i = 0; i < 96; i++) {
      const radius = (i % 4 < 2 ? 30 : 26) * k;
      points.push([radius * Math.cos((i * Math.PI) / 48), radius * Math.sin((i * Math.PI) / 48)]);
    }
    let wheel = polygon(points).extrude(6 * k).cut(rod(5, 6));
    for (let i = 0; i < 5; i++) wheel = wheel.cut(rod(4, 6).translate(at(16, 0, 0)).rotate("Z", 72 * i));
    return wheel;
  },
  name_plate() {
    const letters = text("Pump 42", 12 * k).extrude(k).translate(at(40, 12, 2));
    return block(80, 24, 3).fillet(3 * k, "|Z").cut(letters);
  },
  knob() {
    let knob = rod(20, 15).fillet(2 * k, ">Z");
    for (let i = 0; i < 12; i++) knob = knob.cut(rod(3, 15).translate(at(21.5, 0, 0)).rotate("Z", 30 * i + 15));
    return knob.cut(rod(3, 10));
  },
  spring: () => circle(k).sweep(helix(10 * k, 5 * k, 30 * k)),
  pulley() {
    const section = [[5, 0], [30, 0], [30, 2], [24, 6], [30, 10], [30, 12], [5, 12]];
    let pulley = polygon(section.map(([x, y]) => at(x, y, 0))).revolve("Y", 360);
    for (let i = 0; i < 6; i++) pulley = pulley.cut(rod(4, 12).rotate("X", -90).translate(at(15, 0, 0)).rotate("Y", 60 * i));
    return pulley;
  },
  duct() {
    const between = (wall) => loft([rect((60 - 2 * wall) * k, (40 - 2 * wall) * k), circle((18 - wall) * k).translate(at(0, 0, 50))]);
    return between(0).cut(between(2));
  },
  holes() {
    let plate = block(210, 210, 5);
    for (let i = 0; i < 400; i++) plate = plate.cut(rod(3, 5).translate(at(10 + 10 * (i % 20), 10 + 10 * Math.floor(i / 20), 0)));
    return plate;
  },
  long() {
    let base = block(200, 100, 12).fillet(8 * k, "|Z");
    for (let i = 0; i < 10; i++) {
      base = base.union(rod(6, 10).translate(at(19 + 18 * i, 25, 12)));
      base = base.cut(rod(3, 22).translate(at(19 + 18 * i, 25, 0)));
      base = base.cut(block(12, 30, 6).translate(at(13 + 18 * i, 55, 6)));
    }
    return base.chamfer(last, "<Z");
  },
};
scene.add(parts[part](), { id: part });
