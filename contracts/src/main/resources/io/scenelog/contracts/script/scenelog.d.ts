// The API of execute_script. get_api_reference serves this file, a region for each category.

// #region basics
// A script is plain JavaScript with no files, network or clock. Lengths are millimetres, angles
// are degrees, and Z is up. Shapes are immutable: every method returns a new one, and only
// scene.add puts one in the scene. Wherever an origin may be given, it defaults to [0, 0, 0].

/** [x, y] means z = 0. */
type Point = readonly number[];
type Direction = Point | "X" | "Y" | "Z";
/** What solids and profiles have in common. */
interface Shape {}
interface Solid extends Shape {}
/** A flat region. It starts on XY, and keeps its own plane and normal when it is moved. */
interface Profile extends Shape {}

/**
 * The params of the call.
 * @example
 * const { holes = 4 } = params;
 * let plate = box(80, 60, 8).fillet(5, "|Z");
 * for (let i = 0; i < holes; i++) plate = plate.cut(cylinder(3, 8).translate([16 + 16 * i, 30, 0]));
 * scene.add(plate, { id: "plate", name: "Base plate", color: [0.7, 0.7, 0.75], group: "frame" });
 */
declare const params: Record<string, any>;
// #endregion

// #region solids
/**
 * With a corner at the origin, or centred on it.
 * @example
 * scene.add(box(20, 10, 5, { centered: true }).union(sphere(4)), { id: "knob" });
 */
declare function box(x: number, y: number, z: number, options?: { centered?: boolean }): Solid;
/** Stands on the origin, along +Z. */
declare function cylinder(radius: number, height: number): Solid;
/** Stands on the origin, along +Z. One radius may be 0. */
declare function cone(baseRadius: number, topRadius: number, height: number): Solid;
declare function sphere(radius: number): Solid;
/** About Z. */
declare function torus(ringRadius: number, tubeRadius: number): Solid;
// #endregion

// #region profiles
// These are centred on the origin, except a polygon of points. See also sketch, under paths.
declare function rect(width: number, height: number): Profile;
declare function circle(radius: number): Profile;
declare function ellipse(xRadius: number, yRadius: number): Profile;
/** Along X, with round ends. The length runs from tip to tip. */
declare function slot(length: number, width: number): Profile;
declare function polygon(points: readonly Point[]): Profile;
/** A regular polygon, with its diameter across the corners and one corner on +X. */
declare function polygon(sides: number, diameter: number): Profile;
/**
 * In DejaVu Sans. Capitals are 0.73 of the size high, and "\n" starts a line. It is centred
 * unless the options say otherwise.
 * @example
 * const plate = box(60, 20, 3);
 * const label = text("Ø12 H7", 10).extrude(-0.6).place(plate.faces(">Z"));
 * scene.add(plate.cut(label), { id: "tag" });
 */
declare function text(
  text: string,
  size: number,
  options?: { halign?: "left" | "center" | "right"; valign?: "bottom" | "center" | "top" },
): Profile;

interface Profile {
  /**
   * Grows it, or with a negative distance shrinks it. Outer corners come out round, unless sharp.
   * @example
   * const outline = rect(40, 30).fillet(5);
   * scene.add(outline.cut(outline.offset(-2)).extrude(10), { id: "wall" });
   */
  offset(distance: number, options?: { sharp?: boolean }): Profile;
}
// #endregion

// #region paths
/**
 * Starts an outline. Closed, it is a profile. Open, it is a path to sweep along, and may be 3D.
 * @example
 * const cam = sketch([0, 0]).lineTo([30, 0]).arcTo([30, 20]).splineTo([[15, 24], [0, 15]]).close();
 * scene.add(cam.extrude(5), { id: "cam" });
 */
declare function sketch(start?: Point): Sketch;

interface Sketch extends Movable {
  lineTo(point: Point): Sketch;
  lineTo(x: number, y: number): Sketch;
  /** An arc through one point to another. */
  arcTo(through: Point, end: Point): Sketch;
  /** The shorter arc of that radius, turning left, or right if negative. With no radius, tangent. */
  arcTo(end: Point, radius?: number): Sketch;
  /** A smooth curve through the points. */
  splineTo(points: readonly Point[]): Sketch;
  /** Rounds the corners between its lines. */
  fillet(radius: number): Sketch;
  /** Adds a line back to the start, if one is needed. */
  close(): Profile;
}

/** Starts at [radius, 0, 0] and winds up Z, right-handed unless the options say otherwise. */
declare function helix(
  radius: number,
  pitch: number,
  height: number,
  options?: { leftHanded?: boolean },
): Helix;
declare function helix(sizes: {
  radius: number;
  pitch: number;
  height: number;
  leftHanded?: boolean;
}): Helix;
interface Helix extends Movable {}
// #endregion

// #region sweeps
interface Profile {
  /**
   * Along its normal, or against it if the height is negative. taper leans the sides inward by
   * that angle; twist turns the far end about Z; centered puts half on each side of the profile.
   * @example
   * scene.add(polygon(6, 20).extrude(30, { twist: 60 }), { id: "column" });
   * scene.add(rect(20, 10).extrude(8, { taper: 5 }).translate([30, 0, 0]), { id: "pad" });
   */
  extrude(height: number, options?: { taper?: number; twist?: number; centered?: boolean }): Solid;
  /**
   * About an axis in its plane, with all of it on one side. By default a full turn about its Y.
   * @example
   * // Drawn as [radius, height], and stood up so that the solid's axis is Z.
   * const section = polygon([[4, 0], [15, 0], [12, 4], [15, 8], [4, 8]]).place("XZ");
   * scene.add(section.revolve("Z", 360), { id: "pulley" });
   */
  revolve(axis?: Direction, degrees?: number, origin?: Point): Solid;
  /**
   * A profile on XY is stood square on the start of the path, and its origin rides along it. On a
   * helix its X points away from the axis and its Y up; it must be lower than the pitch. A
   * profile that has been moved off XY is swept from where it stands. A path may end where it
   * starts. A second profile gives its outline as such a path, with X pointing out of it and Y up.
   * @example
   * scene.add(circle(1.5).sweep(rect(60, 40).fillet(8)), { id: "seal" });
   * @example
   * scene.add(circle(1).sweep(helix(8, 4, 12)), { id: "spring" });
   * const route = sketch([20, 0, 0]).lineTo([20, 0, 30]).lineTo([50, 0, 30]).fillet(10);
   * scene.add(circle(4).cut(circle(3)).sweep(route), { id: "pipe" });
   * @example
   * // A thread: sink the ridge a little into its core, so that the two overlap.
   * const ridge = polygon([[-0.2, -0.55], [0.7, -0.08], [0.7, 0.08], [-0.2, 0.55]]);
   * const thread = ridge.sweep(helix(3.3, 1.25, 5)).translate([0, 0, 1]);
   * scene.add(cylinder(3.3, 7).union(thread), { id: "stud" });
   */
  sweep(path: Sketch | Helix | Profile | readonly Point[]): Solid;
  loft(profiles: Profile | readonly Profile[], options?: { ruled?: boolean }): Solid;
}

/**
 * A solid through profiles in different planes: smooth, or straight between each two if ruled.
 * @example
 * scene.add(loft([rect(40, 30), circle(10).translate([0, 0, 35])]), { id: "adapter" });
 */
declare function loft(profiles: readonly Profile[], options?: { ruled?: boolean }): Solid;
// #endregion

// #region booleans
// Solids combine with solids, and profiles with profiles in their plane. Faces that end up on one
// surface are merged. Cuts or unions in a row run as one operation, so a loop of them is quick.
interface Shape {
  /**
   * @example
   * const holes = [-10, 10].map((x) => circle(2).translate([x, 0]));
   * scene.add(slot(30, 10).cut(holes).extrude(3), { id: "link" });
   */
  cut(...tools: (this | readonly this[])[]): this;
  union(...others: (this | readonly this[])[]): this;
  intersect(...others: (this | readonly this[])[]): this;
}
// #endregion

// #region transforms
/** "XZ" looks along -Y and "YZ" along +X. On these and on any upright face, Y goes to +Z. */
type Plane = "XY" | "XZ" | "YZ";

interface Movable {
  translate(vector: Point): this;
  /** Anticlockwise, as seen from the tip of the axis. */
  rotate(axis: Direction, degrees: number, origin?: Point): this;
  /**
   * Moves it from XY onto a plane: the origin goes to a flat face's centroid, and +Z to its
   * outward normal. So what stands on XY becomes a boss, and what hangs below it cuts in.
   * @example
   * const block = box(40, 30, 20);
   * const boss = cylinder(5, 8).place(block.faces(">X"));
   * const hole = circle(3).extrude(-10).translate([8, 0]).place(block.faces("<Y"));
   * scene.add(block.union(boss).cut(hole), { id: "block" });
   */
  place(
    plane: Face | readonly Face[] | Plane | { origin?: Point; normal?: Direction; xDirection?: Direction },
  ): this;
}

interface Shape extends Movable {
  /** By one factor, or by one for each axis. */
  scale(factor: number | Point, origin?: Point): this;
  /** The mirror image alone. Unite it with the shape to have both. */
  mirror(normal: Direction | Plane, origin?: Point): this;
  /** The union of count copies, the shape itself among them, each one step on from the last. */
  linearPattern(step: Point, count: number): this;
  /**
   * The union of count copies, evenly round Z by default. On a smaller angle, from end to end.
   * @example
   * const bolts = cylinder(2.5, 6).translate([22, 0, 0]).circularPattern(6);
   * const vents = cylinder(1, 6).translate([-6, -3]).linearPattern([4, 0], 4).linearPattern([0, 6], 2);
   * scene.add(cylinder(30, 6).cut(bolts, vents), { id: "cover" });
   */
  circularPattern(count: number, axis?: Direction, degrees?: number, origin?: Point): this;
}
// #endregion

// #region selectors
/**
 * Chooses faces or edges, in the scene's coordinates. One that selects nothing is an error.
 * - ">Z", "<X": those whose centroid is farthest that way. ">>Z[-2]" is the next level in, and
 *   ">Z[-2]" the same among those that "|Z" picks.
 * - "|Z": straight edges along Z, or flat faces whose normal is. "#Z": those square to Z.
 *   "+Z", "-Z": flat faces that look that way. Any direction will do: ">(1, 1, 0)".
 * - "%PLANE", "%CYLINDER", "%CONE", "%SPHERE", "%TORUS", "%LINE", "%CIRCLE", "%BSPLINE".
 * - Joined by and, or, except, not and brackets. Each part looks at the whole shape, and as in
 *   CadQuery "not A or B" means "not (A or B)".
 * - Or a selection id from select_topology, a predicate, what faces() or edges() gave, or an
 *   array of any of these. Where edges are needed, faces stand for their edges.
 */
type Selector<T> = string | Feature | ((each: T) => unknown) | readonly (string | Feature)[];

interface Feature {
  kind: "face" | "edge" | "vertex";
  centroid: [number, number, number];
  /** Only on a shape straight from scene.body. */
  selectionId?: string;
  /** True for the wall of a hole and for an inner corner. Absent if flat or smooth. */
  concave?: boolean;
  radius?: number;
  center?: [number, number, number];
  /** Of what is round, and of a straight edge. */
  axis?: { origin: [number, number, number]; direction: [number, number, number] };
}
interface Face extends Feature {
  surfaceType: "plane" | "cylinder" | "cone" | "sphere" | "torus" | "freeform";
  area: number;
  /** Of a flat face, pointing out of the solid. */
  normal?: [number, number, number];
}
interface Edge extends Feature {
  curveType: "line" | "circle" | "ellipse" | "freeform";
  length: number;
}

interface Selectable {
  /**
   * @example
   * const part = box(30, 20, 10).cut(cylinder(4, 10).translate([15, 10, 0]));
   * console.log(part.faces((face) => face.concave)[0].radius);
   * scene.add(part.faces(">Z").edges("%CIRCLE").chamfer(1), { id: "part" });
   */
  faces(selector?: Selector<Face>): Picked<Face>;
  edges(selector?: Selector<Edge>): Picked<Edge>;
  vertices(selector?: Selector<Feature>): Picked<Feature>;
}
interface Shape extends Selectable {}

/** An array that can also be narrowed further, or worked on as in CadQuery. */
interface Picked<T> extends Array<T>, Selectable {
  fillet(radius: number): Solid;
  chamfer(distance: number): Solid;
  shell(thickness: number): Solid;
}
// #endregion

// #region features
interface Shape {
  /**
   * Rounds the sharp edges of a solid, or the corners of a profile; all of them by default.
   * @example
   * const bracket = box(40, 30, 5).union(box(5, 30, 30));
   * scene.add(bracket.fillet(4, (edge) => edge.concave).chamfer(2, "|Z and >X"), { id: "bracket" });
   */
  fillet(radius: number, edges?: Selector<Edge>): this;
  chamfer(distance: number, edges?: Selector<Edge>): this;
}

interface Solid {
  /**
   * Hollows it inward and leaves those faces open. With none, the hollow is sealed.
   * @example
   * scene.add(box(60, 40, 25).fillet(6, "|Z").shell(2, ">Z"), { id: "tray" });
   */
  shell(thickness: number, faces?: Selector<Face>): Solid;
  /**
   * Takes a hole, boss, fillet or chamfer away, and closes the gap. A round wall takes its own
   * chamfers, fillets and floor along. For any other feature, choose all of its faces.
   */
  removeFaces(faces: Selector<Face>): Solid;
  /**
   * Moves a hole or a boss. One wall of a round one stands for all of it, with its counterbores,
   * chamfers and fillets. For any other feature, choose all of its faces. A flat face is pushed in
   * or out with its fillets and chamfers, and a slot's end moves along the slot.
   * @example
   * const part = box(40, 20, 5).cut(cylinder(2, 5).translate([8, 10]), cylinder(4, 5).translate([20, 10]));
   * const edited = part.removeFaces((face) => face.radius === 2).moveFaces("%CYLINDER", [10, 0, 0]);
   * scene.add(edited.moveFaces(">X", [3, 0, 0]), { id: "edited" });
   */
  moveFaces(faces: Selector<Face>, vector: Point): Solid;
}
// #endregion

// #region measures
interface Shape {
  area(): number;
  centroid(): [number, number, number];
  /**
   * The tight box along the axes.
   * @example
   * const ring = torus(10, 3);
   * scene.add(ring.translate([0, 0, -ring.bounds().min[2]]), { id: "ring" });
   */
  bounds(): { min: [number, number, number]; max: [number, number, number] };
}
interface Solid {
  volume(): number;
}
// #endregion

// #region scene
declare namespace scene {
  /** Adds a body, or replaces the one with that id and keeps the look that is not set here. */
  function add<T extends Shape>(
    shape: T,
    options: {
      id: string;
      name?: string;
      /** A path in the assembly tree, such as "arm/gripper". */
      group?: string;
      /** sRGB from 0 to 1, with or without alpha. */
      color?: readonly number[];
      opacity?: number;
      roughness?: number;
      metallic?: number;
    },
  ): T;
  /**
   * A body of the scene, where it lies, now or at an earlier version. If someone changes it while
   * the script runs, the run is a conflict. A mesh can only be moved, scaled, mirrored, measured
   * and added.
   * @example
   * scene.add(box(20, 20, 10), { id: "blank" });
   * scene.add(scene.body("blank").cut(cylinder(4, 10).translate([10, 10])), { id: "blank" });
   */
  function body(id: string, options?: { atVersion?: number }): Solid;
  function remove(id: string): void;
  function describe(text: string): void;
}

/** What is logged comes back as the run's output. */
declare namespace console {
  function log(...values: unknown[]): void;
  function info(...values: unknown[]): void;
  function warn(...values: unknown[]): void;
  function error(...values: unknown[]): void;
  function debug(...values: unknown[]): void;
}
// #endregion
