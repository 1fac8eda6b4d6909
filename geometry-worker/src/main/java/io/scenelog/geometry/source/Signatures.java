package io.scenelog.geometry.source;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells what a file that could not be read really is, from how it starts. */
public final class Signatures {
  private static final int HEAD_BYTES = 4096;

  private record Signature(FileFormat format, Pattern start) {
    Signature(FileFormat format, String start) {
      this(format, Pattern.compile(start, Pattern.DOTALL));
    }
  }

  private static final List<Signature> KNOWN =
      List.of(
          new Signature(FileFormat.STEP, "\\s*ISO-10303-21;"),
          new Signature(FileFormat.IGES, "[^\\r\\n]{72}S[ 0]{6}1"),
          new Signature(
              FileFormat.BREP, "\\s*(DBRep_DrawableShape|CASCADE Topology|Open CASCADE Topology)"),
          new Signature(FileFormat.STL, "(?i)\\s*solid.*\\sfacet\\s"),
          new Signature(FileFormat.PLY, "ply\\s"),
          new Signature(FileFormat.THREE_MF, "PK\\x03\\x04.*(3D/|3dmodel)"),
          new Signature(FileFormat.GLB, "glTF"),
          new Signature(FileFormat.GLTF, "\\s*\\{.*\"(asset|accessors)\""),
          new Signature(FileFormat.OBJ, "(.*\\n)?v\\s+[-\\d.]+\\s"));

  private Signatures() {}

  /** What is wrong with the file as a whole, if that explains why it failed in the given format. */
  public static Optional<Refusal> mismatch(Source source, FileFormat tried) {
    String head = source.head(HEAD_BYTES);
    return cause(source, head, tried)
        .map(cause -> new Refusal(ErrorCode.UNREADABLE_FILE, "'%s' %s.", source.name(), cause));
  }

  private static Optional<String> cause(Source source, String head, FileFormat tried) {
    if (source.size() == 0) {
      return Optional.of("is empty. Export or copy it again");
    }
    if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
      return Optional.of("is text in UTF-16, which no CAD format allows. Save it as UTF-8");
    }
    if (head.startsWith("version https://git-lfs")) {
      return Optional.of("is only a Git LFS pointer. Fetch the real file with 'git lfs pull'");
    }
    return formatOf(source, head)
        .filter(found -> found != tried && !(found.isGltf() && tried.isGltf()))
        .map(
            found ->
                "is not %s but %s. Give format '%s', or rename it"
                    .formatted(tried.title(), found.title(), found.extension()));
  }

  /** A binary STL has no signature, but its size follows from the count in its header. */
  public static boolean isBinaryStl(Source source) {
    return source.size() >= 84 && source.size() == 84 + 50L * source.bytes().getInt(80);
  }

  private static Optional<FileFormat> formatOf(Source source, String head) {
    return isBinaryStl(source)
        ? Optional.of(FileFormat.STL)
        : KNOWN.stream()
            .filter(known -> known.start().matcher(head).lookingAt())
            .map(Signature::format)
            .findFirst();
  }
}
