package io.scenelog.geometry.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Rgba;

/**
 * An assembly as OCCT's readers and writers hold it, in millimetres. Products go by number. A
 * process works on one document at a time, since those readers and writers share global state.
 */
public final class Document {
  private final Scope scope;
  private final long handle;

  public Document(Scope scope) {
    this.scope = scope;
    handle = create();
    scope.own(handle);
  }

  public int addPart(String name, Brep shape) {
    return newProduct(handle(), name.getBytes(UTF_8), shape.handle());
  }

  public void paint(int part, Rgba color) {
    setColor(handle(), part, color.toArray());
  }

  public void paint(int part, FaceColors.Patch patch) {
    int[] faces = patch.faces().stream().mapToInt(Integer::intValue).toArray();
    setFaceColor(handle(), part, faces, patch.color().toArray());
  }

  byte[] listing() {
    return list(handle());
  }

  long handle() {
    return scope.checked(handle);
  }

  public Scope scope() {
    return scope;
  }

  private static native long create();

  private static native byte[] list(long document);

  private static native int newProduct(long document, byte[] name, long shape);

  private static native void setColor(long document, int part, double[] srgba);

  private static native void setFaceColor(long document, int part, int[] faces, double[] srgba);
}
