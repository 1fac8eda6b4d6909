package io.scenelog.contracts.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKind;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns users' names into file names that every file system takes. */
public final class FileNames {
  public static final String MANIFEST = "manifest.json";

  private static final int MAX_BYTES = 120;
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|~]|^\\.|[. ]$");

  private FileNames() {}

  /**
   * A scene's output folder. Scenes whose names differ only in case get folders that differ in
   * more.
   */
  public static Path sceneFolder(Path outputRoot, SceneName scene) {
    String name = scene.value();
    return outputRoot.resolve(name.equals(folded(name)) ? safe(name) : marked(name));
  }

  /**
   * The name of a body's file in the output folder, unless another body's differs from it only in
   * case.
   */
  public static String of(Body body) {
    return safe(body.id().value()) + extension(body);
  }

  /** The name of a body's file when its usual one is taken. */
  public static String alternative(Body body) {
    return marked(body.id().value()) + extension(body);
  }

  /** What a file system that ignores case and accents' encoding makes of a name. */
  public static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** The name itself where that is safe; else a likeness of it that no other name gives. */
  public static String safe(String name) {
    return name.equals(likeness(name)) ? name : marked(name);
  }

  /** Whether a name is a likeness or an alternative, since no other has the mark. */
  public static boolean isMarked(String fileName) {
    return fileName.contains("~");
  }

  private static String marked(String name) {
    return likeness(name) + "~" + Sha256.hex(name.getBytes(UTF_8)).substring(0, 8);
  }

  private static String likeness(String name) {
    String plain = UNSAFE.matcher(name).replaceAll("_");
    while (plain.getBytes(UTF_8).length > MAX_BYTES) {
      plain = plain.substring(0, plain.offsetByCodePoints(plain.length(), -1));
    }
    return plain;
  }

  private static String extension(Body body) {
    return body.geometry().shape().kind() == BodyKind.MESH ? ".stl" : ".brep";
  }
}
