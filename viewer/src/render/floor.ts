import {
  type Box3,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";

const TEXELS = 128;
/** The floor's width, relative to the model's. */
const MARGIN = 1.7;
/** The gap under the model, relative to the floor's width. */
const GAP = 0.004;

/** The layer of the objects that cast the shadow. */
export const CASTS_SHADOW = 1;

const FLAT = /* glsl */ `
  varying vec2 place;

  void main() {
    place = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const BLUR = /* glsl */ `
  uniform sampler2D footprint;
  varying vec2 place;

  void main() {
    float shade = 0.0;
    for (float i = 0.5; i < 48.0; i++) {
      float turn = i * 2.39996, reach = i / 48.0;
      shade += texture2D(footprint, place + 0.085 * reach * vec2(cos(turn), sin(turn))).a;
    }
    gl_FragColor = vec4(0.0, 0.0, 0.0, shade / 48.0);
  }
`;

const SHADE = /* glsl */ `
  uniform sampler2D shadow;
  varying vec2 place;

  void main() {
    gl_FragColor = vec4(0.02, 0.03, 0.06, 0.42 * texture2D(shadow, vec2(place.x, 1.0 - place.y)).a);
  }
`;

/** A soft shadow under the model. It is worked out when bodies move, and not when the camera does. */
export class Floor {
  readonly #footprint = new WebGLRenderTarget(TEXELS, TEXELS);
  readonly #shadow = new WebGLRenderTarget(TEXELS, TEXELS, { depthBuffer: false });
  readonly #fromBelow = new OrthographicCamera();
  readonly #facingBlur = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  readonly #blur = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: { footprint: { value: this.#footprint.texture } },
      vertexShader: FLAT,
      fragmentShader: BLUR,
    }),
  );

  readonly mesh = new Mesh(
    new PlaneGeometry(),
    new ShaderMaterial({
      uniforms: { shadow: { value: this.#shadow.texture } },
      vertexShader: FLAT,
      fragmentShader: SHADE,
      transparent: true,
      depthWrite: false,
    }),
  );

  constructor() {
    this.mesh.renderOrder = Number.MIN_SAFE_INTEGER;
    this.#fromBelow.layers.set(CASTS_SHADOW);
    this.#fromBelow.rotation.x = Math.PI;
  }

  cast(renderer: WebGLRenderer, world: Scene, bounds: Box3): void {
    this.mesh.visible = !bounds.isEmpty();
    if (bounds.isEmpty()) return;
    const size = bounds.getSize(new Vector3());
    const width = MARGIN * Math.max(size.x, size.y, size.z / 2);
    bounds.getCenter(this.mesh.position).setZ(bounds.min.z - GAP * width);
    this.mesh.scale.set(width, width, 1);

    const half = width / 2;
    const frustum = { left: -half, right: half, top: half, bottom: -half, near: 0, far: width };
    Object.assign(this.#fromBelow, frustum).updateProjectionMatrix();
    this.#fromBelow.position.copy(this.mesh.position);

    renderer.setRenderTarget(this.#footprint);
    renderer.render(world, this.#fromBelow);
    renderer.setRenderTarget(this.#shadow);
    renderer.render(this.#blur, this.#facingBlur);
    renderer.setRenderTarget(null);
  }
}
