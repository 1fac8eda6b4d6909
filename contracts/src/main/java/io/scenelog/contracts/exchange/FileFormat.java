package io.scenelog.contracts.exchange;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The formats of CAD files. */
public enum FileFormat {
  STEP("step", "stp"),
  IGES("iges", "igs"),
  BREP("brep", "brp"),
  STL("stl"),
  OBJ("obj"),
  PLY("ply"),
  THREE_MF("3mf"),
  GLTF("gltf"),
  GLB("glb");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  FileFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** The format's name, which is also its usual extension. */
  @JsonValue
  public String extension() {
    return extensions.getFirst();
  }

  /** As it is written in a sentence. */
  public String title() {
    return this == GLTF ? "glTF" : extension().toUpperCase(Locale.ROOT);
  }

  public boolean isGltf() {
    return this == GLTF || this == GLB;
  }

  /** Whether a file says how long its units are. */
  public boolean declaresUnit() {
    return this == STEP || this == IGES || this == THREE_MF || isGltf();
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static FileFormat named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new Refusal(
                    INVALID_ARGUMENT,
                    "'%s' is not a known format. Use one of: %s.",
                    name,
                    known()));
  }

  /** The format that a file's name declares, in any letter case. */
  public static FileFormat ofFile(String name) {
    return declaredBy(name)
        .orElseThrow(
            () ->
                new Refusal(
                    INVALID_ARGUMENT,
                    "The name '%s' does not tell the format. Give format as one of: %s.",
                    name,
                    known()));
  }

  public static Optional<FileFormat> declaredBy(String fileName) {
    return fileName.contains(".")
        ? find(fileName.substring(fileName.lastIndexOf('.') + 1))
        : Optional.empty();
  }

  private static Optional<FileFormat> find(String extension) {
    return Arrays.stream(values())
        .filter(format -> format.extensions.contains(extension.toLowerCase(Locale.ROOT)))
        .findFirst();
  }

  private static String known() {
    return Arrays.stream(values()).map(FileFormat::extension).collect(Collectors.joining(", "));
  }
}
