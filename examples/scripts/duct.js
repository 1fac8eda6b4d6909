// A duct from a square fan to an offset round hose, with a flange and an elbow.
const { fan = 80, hose = 50, height = 70, offset = 20, wall = 2 } = params;

/** The transition's skin, grown or shrunk by a margin. */
const transition = (margin) =>
  loft([
    rect(fan, fan).fillet(12).offset(margin),
    rect(0.8 * fan, 0.8 * fan).fillet(22).offset(margin).translate([offset / 2, 0, height / 2]),
    circle(hose / 2 + margin).translate([offset, 0, height]),
  ]);

const route = sketch([offset, 0, height])
  .lineTo([offset, 0, height + hose])
  .lineTo([offset + 1.2 * hose, 0, height + hose])
  .fillet(0.8 * hose);
const elbow = circle(hose / 2).cut(circle(hose / 2 - wall)).sweep(route);

const screws = circle(2.2).translate([fan / 2 + 3, fan / 2 + 3]).circularPattern(4);
const flange = rect(fan + 18, fan + 18)
  .fillet(6)
  .cut(rect(fan, fan).fillet(12).offset(-wall), screws)
  .extrude(-3);

const duct = transition(0).cut(transition(-wall)).union(flange, elbow);
scene.add(duct, { id: "duct", name: "Fan duct", color: [0.9, 0.5, 0.2] });
