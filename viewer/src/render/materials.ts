import {
  BackSide,
  Color,
  DoubleSide,
  FrontSide,
  type Plane,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector4,
} from "three";
import * as glsl from "./shaders.ts";

/** Surfaces give way by this much, so that their edges are drawn whole. */
const BEHIND_EDGES = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 2 };
const SEE_THROUGH = { ...BEHIND_EDGES, transparent: true, depthWrite: false };

/** The few materials that all bodies share. */
export class Materials {
  readonly uniforms = {
    section: { value: new Vector4() },
    accent: { value: new Color("#2f7bff") },
    pixelRatio: { value: 1 },
    pixelsPerRadian: { value: 1 },
  };
  readonly #all: ShaderMaterial[] = [];

  readonly closed = this.#make({ ...BEHIND_EDGES, side: FrontSide });
  readonly open = this.#make({ ...BEHIND_EDGES, side: DoubleSide });
  readonly farSide = this.#make({ ...SEE_THROUGH, side: BackSide });
  readonly nearSide = this.#make({ ...SEE_THROUGH, side: FrontSide });
  readonly footprint = this.#make({ fragmentShader: glsl.FOOTPRINT_FRAGMENT, side: DoubleSide });
  readonly edges = this.#make({
    vertexShader: glsl.EDGE_VERTEX,
    fragmentShader: glsl.EDGE_FRAGMENT,
    transparent: true,
    depthWrite: false,
  });

  /** It comes forward, to cover the faces and edges of whatever touches the cut body. */
  readonly cap = this.#make({
    fragmentShader: glsl.CAP_FRAGMENT,
    side: BackSide,
    visible: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -8,
  });

  /** Cuts away what lies on the side that the plane faces. */
  cutAt(plane: Plane | undefined): void {
    if (plane) this.uniforms.section.value.set(...plane.normal.toArray(), plane.constant);
    if (this.cap.visible === (plane !== undefined)) return;
    this.cap.visible = plane !== undefined;
    // A shader that may discard is slower even when it does not.
    for (const material of this.#all) {
      material.defines = plane ? { SECTION: "" } : {};
      material.needsUpdate = true;
    }
  }

  #make(parameters: ShaderMaterialParameters): ShaderMaterial {
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: glsl.SURFACE_VERTEX,
      fragmentShader: glsl.SURFACE_FRAGMENT,
      ...parameters,
    });
    Object.assign(material.defaultAttributeValues, { faceColor: [0, 0, 0, 0] });
    this.#all.push(material);
    return material;
  }
}
