/**
 * The programs that draw bodies. Each instance brings its placement, colour and finish, so one
 * draw call covers every copy of a shape. The studio is a formula rather than a picture: there is
 * nothing to fetch or prefilter before the first frame.
 */

const PLACE = /* glsl */ `
  attribute vec4 rowX, rowY, rowZ;
  attribute vec4 tint;
  // Roughness, metalness, whether it is selected, and whether its faces' own colours show.
  attribute vec4 finish;
  uniform vec4 section;
  varying float beyondSection;

  vec3 placed(vec4 local) {
    return vec3(dot(rowX, local), dot(rowY, local), dot(rowZ, local));
  }

  vec4 inView() {
    vec4 world = vec4(placed(vec4(position, 1.0)), 1.0);
    beyondSection = dot(section, world);
    return viewMatrix * world;
  }
`;

const CUT = /* glsl */ `
  varying float beyondSection;

  void cut() {
    #ifdef SECTION
      if (beyondSection > 0.0) discard;
    #endif
  }
`;

export const SURFACE_VERTEX = /* glsl */ `
  ${PLACE}
  #include <colorspace_pars_fragment>
  // Its alpha is 0 on a face that has the body's colour.
  attribute vec4 faceColor;
  varying vec3 viewNormal, viewPosition, surface;
  varying vec4 albedo;

  void main() {
    vec4 point = inView();
    viewPosition = point.xyz;
    viewNormal = mat3(viewMatrix) * placed(vec4(normal, 0.0));
    vec3 painted = sRGBTransferEOTF(faceColor).rgb;
    albedo = vec4(mix(tint.rgb, painted, faceColor.a * finish.w), tint.a);
    surface = finish.xyz;
    gl_Position = projectionMatrix * point;
  }
`;

export const SURFACE_FRAGMENT = /* glsl */ `
  ${CUT}
  uniform vec3 accent;
  varying vec3 viewNormal, viewPosition, surface;
  varying vec4 albedo;

  // The lamps travel with the camera, so that no side of a model is left in the dark.
  const vec3 KEY = vec3(-0.5, 0.55, 0.67);
  const vec3 FILL = vec3(0.86, 0.05, 0.51);
  const vec3 RIM = vec3(0.25, 0.6, -0.76);

  // A soft box as a lobe of constant power, which a rough surface spreads out.
  float softBox(vec3 ray, vec3 lamp, float size, float blur) {
    float spread = size + blur;
    return exp((dot(ray, lamp) - 1.0) / spread) * size / spread;
  }

  vec3 reflected(vec3 ray, vec3 up, float roughness) {
    float blur = 1.6 * pow(roughness, 3.0);
    float horizon = 0.25 + roughness;
    float room = mix(0.22, 0.78, smoothstep(-horizon - 0.5, horizon - 0.5, dot(ray, up)));
    return room * vec3(0.97, 0.99, 1.03)
      + softBox(ray, KEY, 0.09, blur) * vec3(3.6, 3.5, 3.35)
      + softBox(ray, FILL, 0.07, blur) * vec3(1.5, 1.6, 1.75)
      + softBox(ray, RIM, 0.1, blur) * 1.3
      + softBox(ray, vec3(-0.9, -0.3, 0.32), 0.08, blur) * 0.9;
  }

  vec3 diffused(vec3 facing, vec3 up) {
    return mix(0.3, 0.42, 0.5 + 0.5 * dot(facing, up))
      + max(0.0, dot(facing, KEY)) * vec3(0.6, 0.59, 0.565)
      + max(0.0, dot(facing, FILL)) * vec3(0.19, 0.2, 0.22);
  }

  void main() {
    cut();
    vec3 eye = normalize(-viewPosition);
    vec3 facing = normalize(viewNormal);
    if (dot(facing, eye) < -0.2) facing = -facing;
    vec3 up = viewMatrix[2].xyz;
    float roughness = surface.x, selected = surface.z, metalness = surface.y * (1.0 - selected);
    vec3 base = mix(albedo.rgb, accent + 0.12 * albedo.g, selected);

    float grazing = pow(1.0 - abs(dot(facing, eye)), 5.0);
    vec3 headOn = mix(vec3(0.04), base, metalness);
    vec3 fresnel = mix(headOn, max(headOn, vec3(0.8 * (1.0 - roughness))), grazing);
    vec3 light = fresnel * reflected(reflect(-eye, facing), up, roughness)
      + base * (1.0 - metalness) * (1.0 - fresnel) * diffused(facing, up);

    gl_FragColor = vec4(light, mix(albedo.a, 1.0, 0.6 * grazing * albedo.a));
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
  }
`;

/** The inside of a cut solid, hatched as on a drawing. */
export const CAP_FRAGMENT = /* glsl */ `
  ${CUT}
  uniform float pixelRatio;
  varying vec4 albedo;

  void main() {
    cut();
    float stripe = abs(mod((gl_FragCoord.x + gl_FragCoord.y) / pixelRatio, 9.0) - 4.5);
    gl_FragColor = vec4((albedo.rgb * 0.75 + 0.04) * mix(0.45, 1.0, smoothstep(0.3, 1.2, stripe)), 1.0);
    #include <colorspace_fragment>
  }
`;

export const EDGE_VERTEX = /* glsl */ `
  ${PLACE}
  uniform vec3 accent;
  attribute float shapeRadius;
  uniform float pixelsPerRadian, pixelRatio;
  varying vec4 ink;

  void main() {
    vec4 point = inView();
    // Edges fade out on a part so small on the screen that they would blot it.
    float legible = smoothstep(3.0, 45.0, shapeRadius * pixelsPerRadian / length(point.xyz));
    float strength = min(1.0, 0.5 + 0.2 * pixelRatio) * legible * sqrt(tint.a);
    bool dark = dot(tint.rgb, vec3(0.25, 0.65, 0.1)) < 0.025;
    vec3 line = dark ? tint.rgb + 0.16 : tint.rgb * 0.06;
    ink = mix(vec4(line, strength), vec4(accent * 0.6, 1.0), finish.z);
    gl_Position = projectionMatrix * point;
  }
`;

export const EDGE_FRAGMENT = /* glsl */ `
  ${CUT}
  varying vec4 ink;

  void main() {
    cut();
    gl_FragColor = ink;
    #include <colorspace_fragment>
  }
`;

/** Seen from under the floor: the nearer a surface is to it, the darker its shadow. */
export const FOOTPRINT_FRAGMENT = /* glsl */ `
  ${CUT}

  void main() {
    cut();
    gl_FragColor = vec4(0.0, 0.0, 0.0, mix(0.3, 1.0, pow(1.0 - gl_FragCoord.z, 5.0)));
  }
`;
