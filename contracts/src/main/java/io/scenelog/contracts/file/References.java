package io.scenelog.contracts.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.io.BufferedReader;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that a file refers to: an OBJ's material libraries, and a glTF's buffers. */
public final class References {
  private static final int MOST = 10_000;
  private static final Pattern LIBRARY = Pattern.compile("\\uFEFF?\\s*mtllib\\s+(.*\\S)\\s*");
  private static final Pattern EMBEDDED = Pattern.compile("(?i)data:");

  /** The file's header, and the header of its first chunk, which is the JSON. */
  private static final int GLB_HEADER_BYTES = 20;

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Gltf(@Nullable List<Buffer> buffers) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Buffer(@Nullable String uri) {}

  /**
   * One file that is referred to.
   *
   * @param name as the file spells it
   * @param path what that means as a path
   */
  public record Reference(String name, String path) {}

  private References() {}

  /** The references in a file, whose name tells its format. They may lead anywhere, or nowhere. */
  public static List<Reference> in(String fileName, Path content) throws IOException {
    String extension = fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    List<Reference> found =
        switch (extension) {
          case "obj" -> libraries(content);
          case "gltf" -> buffers(content, 0);
          case "glb" -> buffers(content, GLB_HEADER_BYTES);
          default -> List.of();
        };
    if (found.size() > MOST) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "'%s' refers to more than %d files. Save it as one file.",
          fileName,
          MOST);
    }
    return found;
  }

  /** A line may name several libraries, or one with spaces in its name, so both are tried. */
  private static List<Reference> libraries(Path obj) throws IOException {
    try (var text = new BufferedReader(new InputStreamReader(Files.newInputStream(obj), UTF_8))) {
      return text.lines()
          .filter(line -> line.contains("mtllib"))
          .map(LIBRARY::matcher)
          .filter(Matcher::matches)
          .map(line -> line.group(1))
          .flatMap(names -> Stream.concat(Stream.of(names), Arrays.stream(names.split("\\s+"))))
          .distinct()
          .limit(MOST + 1)
          .map(name -> new Reference(name, name.replace("\"", "").replace('\\', '/')))
          .filter(reference -> !reference.path().isBlank())
          .toList();
    }
  }

  private static List<Reference> buffers(Path file, int headerBytes) throws IOException {
    try (InputStream content = Files.newInputStream(file)) {
      content.skipNBytes(Math.min(headerBytes, Files.size(file)));
      Gltf gltf =
          Json.MAPPER
              .readerFor(Gltf.class)
              .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readValue(content);
      return Stream.ofNullable(gltf)
          .flatMap(root -> Stream.ofNullable(root.buffers()).flatMap(List::stream))
          .filter(Objects::nonNull)
          .flatMap(buffer -> Stream.ofNullable(buffer.uri()))
          .filter(uri -> !uri.isBlank() && !EMBEDDED.matcher(uri).lookingAt())
          .distinct()
          .map(uri -> new Reference(uri, Percent.decode(uri).replace('\\', '/')))
          .toList();
    } catch (JsonProcessingException | CharConversionException damaged) {
      // The format's reader says what is wrong with it.
      return List.of();
    }
  }
}
