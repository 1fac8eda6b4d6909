// An enclosure with screw posts, a cable port and vents, and a lid with a lip.
const { length = 100, width = 64, height = 32, wall = 2, clearance = 0.2 } = params;
const outline = rect(length, width).fillet(6);
const inset = wall + 5;
const corners = [-1, 1].flatMap((x) =>
  [-1, 1].map((y) => [x * (length / 2 - inset), y * (width / 2 - inset)]),
);
const atCorners = (shape) => corners.map((corner) => shape.translate(corner));

const blank = outline.extrude(height).fillet(3, "<Z");
const port = slot(12, 6).extrude(-wall).place(blank.faces(">X"));
const vents = slot(12, 2)
  .rotate("Z", 90)
  .translate([-15, 0])
  .linearPattern([5, 0], 7)
  .extrude(-wall)
  .place(blank.faces("<Y"));
const base = blank
  .shell(wall, ">Z")
  .union(atCorners(cylinder(3.5, height - wall).translate([0, 0, wall])))
  .cut(atCorners(cylinder(1.25, 12).translate([0, 0, height - 12])), port, vents);

const fit = outline.offset(-wall - clearance);
const lip = fit
  .cut(fit.offset(-1.2), atCorners(circle(3.5 + clearance)))
  .extrude(-3);
const screwHole = cylinder(1.7, wall).union(cone(1.7, 3, 1.3).translate([0, 0, wall - 1.3]));
const lid = outline.extrude(wall).chamfer(0.6, ">Z").union(lip).cut(atCorners(screwHole));

scene.add(base, { id: "base", name: "Base", color: [0.25, 0.45, 0.7], group: "enclosure" });
scene.add(lid.translate([0, 0, height]), {
  id: "lid",
  name: "Lid",
  color: [0.85, 0.86, 0.88],
  group: "enclosure",
});
scene.describe("An enclosure with a screwed lid");
