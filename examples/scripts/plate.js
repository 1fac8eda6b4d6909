// An engraved name plate that grows with its text.
const { title = "Pump 7", detail = "Δp 2.5 bar · 1450 min⁻¹", depth = 0.5 } = params;
const lettering = text(title, 14).translate([0, 5]).union(text(detail, 5).translate([0, -9]));
const { min, max } = lettering.bounds();
const outline = rect(max[0] - min[0] + 30, 38).fillet(5);

const blank = outline.extrude(3).chamfer(0.6, ">Z");
const border = outline.offset(-2).cut(outline.offset(-2.8));
const reach = (max[0] - min[0]) / 2 + 7;
const screws = cylinder(2, 3).translate([-reach, 0]).linearPattern([2 * reach, 0], 2);
const engraving = [lettering, border].map((each) => each.extrude(-depth).place(blank.faces(">Z")));

scene.add(blank.cut(engraving, screws), { id: "plate", name: title, color: [0.78, 0.64, 0.3] });
