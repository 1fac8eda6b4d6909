package io.scenelog.geometry.shape;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.BrepBytes;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.mesh.MeshBytes;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.journal.blob.Blobs;
import java.util.Collection;
import java.util.HashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A shape with its bytes at hand. OCCT changes what it works on, so each use opens a copy of its
 * own from these bytes. That is why results never depend on what was done before, and why any
 * thread may use one.
 */
public final class ShapeData {
  private final Shape shape;
  private final Supplier<byte[]> bytes;

  private final boolean knownValid;

  private ShapeData(Shape shape, Supplier<byte[]> bytes) {
    this(shape, bytes, false);
  }

  private ShapeData(Shape shape, Supplier<byte[]> bytes, boolean knownValid) {
    this.knownValid = knownValid;
    this.shape = shape;
    this.bytes = bytes;
  }

  /** A shape that is not in the blob store until {@link #store} puts it there. */
  public static ShapeData of(byte[] bytes, BodyKind kind) {
    return new ShapeData(new Shape(BlobHash.of(bytes), kind), () -> bytes);
  }

  public static ShapeData of(Brep brep) {
    boolean closed = ShapeProperties.counts(brep).solid() > 0;
    return of(BrepBytes.binary(brep), closed ? BodyKind.SOLID : BodyKind.SURFACE);
  }

  public static ShapeData of(TriangleMesh mesh) {
    return of(MeshBytes.write(mesh), BodyKind.MESH);
  }

  /** A shape in the blob store, which is read only when its bytes are needed. */
  public static ShapeData stored(Shape shape, Blobs blobs) {
    return new ShapeData(shape, () -> blobs.read(shape.blob()));
  }

  /** Makes each distinct shape durable. */
  public static void store(Collection<ShapeData> shapes, Blobs blobs) {
    var distinct = new HashMap<Shape, ShapeData>();
    shapes.forEach(data -> distinct.putIfAbsent(data.shape, data));
    if (!distinct.isEmpty()) {
      blobs.putAll(distinct.values().stream().map(ShapeData::bytes).toList(), Blobs.Keep.FOR_EVER);
    }
  }

  public Shape shape() {
    return shape;
  }

  public byte[] bytes() {
    return bytes.get();
  }

  public Brep open(Scope scope) {
    Refusal.check(
        shape.kind() != BodyKind.MESH, "This needs a solid or a surface, but the body is a mesh.");
    return BrepBytes.open(scope, bytes());
  }

  /** Notes that a check has been passed, so that it need not be made again. */
  public ShapeData knownValid(boolean passed) {
    return new ShapeData(shape, bytes, passed);
  }

  /** Whether it is a B-rep that fails OCCT's check. */
  public boolean isFaulty() {
    return !isMesh() && !knownValid && !inspect(ShapeProperties::valid);
  }

  public boolean isMesh() {
    return shape.kind() == BodyKind.MESH;
  }

  /** The triangles of a mesh body. A tessellator gives those of any shape. */
  public TriangleMesh mesh() {
    Refusal.check(isMesh(), "This needs a mesh, but the body is a solid or a surface.");
    return MeshBytes.read(bytes());
  }

  /** Reads something off a copy that lives only for that. */
  public <T> T inspect(Function<Brep, T> reading) {
    try (var scope = new Scope()) {
      return reading.apply(open(scope));
    }
  }
}
