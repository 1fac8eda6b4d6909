import {
  Box3,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LineSegments,
  type Material,
  Mesh,
  Sphere,
  SRGBColorSpace,
  Vector3,
} from "three";
import type { BodyKind } from "../server/protocol.ts";
import type { DisplayMesh, Figure } from "./figure.ts";
import { CASTS_SHADOW } from "./floor.ts";
import type { Materials } from "./materials.ts";

/** What the shaders know of each instance, and how many numbers each takes. */
const LAYOUT = { rowX: 4, rowY: 4, rowZ: 4, tint: 4, finish: 4, shapeRadius: 1 };
const STRIDE = Object.values(LAYOUT).reduce((sum, size) => sum + size);

export type Substance = BodyKind | "translucent" | "ghost";

const color = new Color();
const box = new Box3();

/** The figures of one mesh and one substance, drawn as instances. */
export class Batch extends Group {
  readonly figures = new Map<string, Figure>();
  readonly bounds = new Box3();
  readonly #radius: number;
  readonly #surface = new InstancedBufferGeometry();
  readonly #edges = new InstancedBufferGeometry();
  readonly #sphere = new Sphere();
  readonly #layers: { far?: Mesh; near?: Mesh; edges: LineSegments };
  #instances = new InstancedInterleavedBuffer(new Float32Array(), STRIDE);

  constructor(mesh: DisplayMesh, substance: Substance, materials: Materials) {
    super();
    this.#radius = mesh.bounds.getBoundingSphere(new Sphere()).radius;
    this.#surface.setIndex(mesh.triangles);
    this.#surface.setAttribute("position", mesh.positions).setAttribute("normal", mesh.normals);
    if (mesh.colors) this.#surface.setAttribute("faceColor", mesh.colors);
    this.#edges.setIndex(mesh.edges).setAttribute("position", mesh.positions);
    this.#surface.boundingSphere = this.#edges.boundingSphere = this.#sphere;

    const draw = (material: Material) => {
      const layer = new Mesh(this.#surface, material);
      this.add(layer);
      return layer;
    };
    this.#layers = { edges: new LineSegments(this.#edges, materials.edges) };
    if (mesh.edges.count > 0) this.add(this.#layers.edges);
    if (substance === "solid" || substance === "mesh") draw(materials.cap);
    if (substance === "translucent") this.#layers.far = draw(materials.farSide);
    if (substance === "translucent" || substance === "ghost") {
      this.#layers.near = draw(materials.nearSide);
    } else {
      draw(substance === "solid" ? materials.closed : materials.open);
      // Before all that is see-through, which must tint these edges too.
      this.#layers.edges.renderOrder = Number.MIN_SAFE_INTEGER + 1;
    }
    if (substance !== "ghost") draw(materials.footprint).layers.set(CASTS_SHADOW);
  }

  /** Hands the figures to the GPU. */
  upload(): void {
    if (this.figures.size > this.#instances.count) this.#grow();
    this.bounds.makeEmpty();
    let offset = 0;
    for (const figure of this.figures.values()) {
      this.#write(figure, offset);
      this.bounds.union(box.copy(figure.mesh.bounds).applyMatrix4(figure.pose));
      offset += STRIDE;
    }
    this.bounds.getBoundingSphere(this.#sphere);
    this.#surface.instanceCount = this.#edges.instanceCount = this.figures.size;
    this.#instances.needsUpdate = true;
  }

  /**
   * Orders a see-through body's far side by its farthest point, and its near side by its nearest.
   * One body inside another is then drawn between the outer one's two sides.
   */
  sortAlong(towardsEye: Vector3): void {
    const { far, near, edges } = this.#layers;
    if (!near) return;
    const middle = this.#sphere.center.dot(towardsEye);
    const size = this.bounds.getSize(new Vector3()).multiply(towardsEye);
    const reach = size.manhattanLength() / 2;
    if (far) far.renderOrder = middle - reach;
    near.renderOrder = edges.renderOrder = middle + reach;
  }

  release(): void {
    this.#surface.dispose();
    this.#edges.dispose();
  }

  #write({ pose, look }: Figure, offset: number): void {
    const [red, green, blue, alpha] = look.color;
    color.setRGB(red, green, blue, SRGBColorSpace);
    const { array } = this.#instances;
    for (let i = 0; i < 12; i++) array[offset + i] = pose.elements[4 * (i % 4) + (i >> 2)] ?? 0;
    const finish = [look.roughness, look.metallic, Number(look.selected), Number(look.faceColors)];
    array.set([color.r, color.g, color.b, alpha, ...finish, this.#radius], offset + 12);
  }

  #grow(): void {
    this.release();
    const room = new Float32Array(2 * this.figures.size * STRIDE);
    this.#instances = new InstancedInterleavedBuffer(room, STRIDE).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      const attribute = new InterleavedBufferAttribute(this.#instances, size, offset);
      this.#surface.setAttribute(name, attribute);
      this.#edges.setAttribute(name, attribute);
      offset += size;
    }
  }
}
