package io.scenelog.contracts.manifest;

/**
 * One placed part.
 *
 * @param source the file or script that made it
 * @param version the manifest's version when it last changed; storing a body sets it
 */
public record Body(
    BodyKey key,
    BodyId id,
    String name,
    GroupPath group,
    Geometry geometry,
    Appearance appearance,
    String source,
    long version) {

  public Body withId(BodyId newId) {
    return new Body(key, newId, name, group, geometry, appearance, source, version);
  }

  public Body withLook(String newName, Appearance newAppearance) {
    return new Body(key, id, newName, group, geometry, newAppearance, source, version);
  }

  /** Whether a selection id of this body means the same on the other. */
  public boolean hasElementsOf(Body other) {
    return id.equals(other.id) && geometry.shape().equals(other.geometry.shape());
  }

  public Body atVersion(long changed) {
    return new Body(key, id, name, group, geometry, appearance, source, changed);
  }
}
