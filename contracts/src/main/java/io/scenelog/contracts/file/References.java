package io.scenelog.contracts.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the files that a file refers to: an OBJ's material libraries, and a glTF's buffers. It runs
 * in the gateway, so it holds no more of a file than a path's length.
 */
public final class References {
  private static final Pattern LIBRARY = Pattern.compile("(?i)\\uFEFF?\\s*+mtllib\\s++(.*\\S)\\s*");
  private static final String EMBEDDED = "\"data:";
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Limits.PATH_CHARACTERS).build())
          .build();

  /** The file's header, and the header of its first chunk, which is the JSON. */
  private static final int GLB_HEADER_BYTES = 20;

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
    if (found.size() > Limits.REFERENCED_FILES) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "'%s' refers to more than %d files. Save it as one file.",
          fileName,
          Limits.REFERENCED_FILES);
    }
    return found.stream().filter(it -> !it.path().isBlank() && it.path().indexOf(0) < 0).toList();
  }

  private static List<Reference> libraries(Path obj) throws IOException {
    var names = new LinkedHashSet<String>();
    byte[] line = new byte[Limits.PATH_CHARACTERS];
    byte[] chunk = new byte[1 << 16];
    int length = 0;
    try (InputStream content = Files.newInputStream(obj)) {
      for (int count;
          (count = content.read(chunk)) >= 0 && names.size() <= Limits.REFERENCED_FILES; ) {
        for (int at = 0; at < count; at++) {
          if (chunk[at] == '\n' || chunk[at] == '\r') {
            addLibraries(line, length, names);
            length = 0;
          } else if (length < line.length) {
            line[length++] = chunk[at];
          }
        }
      }
    }
    addLibraries(line, length, names);
    return names.stream()
        .map(name -> new Reference(name, name.replace("\"", "").replace('\\', '/')))
        .toList();
  }

  /** A line may name several libraries, or one with spaces in its name, so both are tried. */
  private static void addLibraries(byte[] line, int length, Set<String> names) {
    // Nearly every line is a vertex or a face, and need not become text.
    if (length == 0 || line[0] == 'v' || line[0] == 'f') {
      return;
    }
    Matcher statement = LIBRARY.matcher(new String(line, 0, length, UTF_8));
    if (statement.matches()) {
      names.add(statement.group(1));
      names.addAll(List.of(statement.group(1).split("\\s+")));
    }
  }

  private static List<Reference> buffers(Path file, int headerBytes) throws IOException {
    var uris = new LinkedHashSet<String>();
    try (FileChannel content = FileChannel.open(file).position(headerBytes);
        JsonParser json = JSON.createParser(Channels.newInputStream(content))) {
      while (json.nextToken() != null
          && !json.getParsingContext().inRoot()
          && uris.size() <= Limits.REFERENCED_FILES) {
        if (isAtBuffersUri(json)
            && !isEmbedded(content, headerBytes + json.currentTokenLocation().getByteOffset())) {
          uris.add(json.getText());
        }
      }
    } catch (JsonProcessingException | CharConversionException damaged) {
      // The format's reader says what is wrong with it.
      return List.of();
    }
    return uris.stream()
        .map(uri -> new Reference(uri, Percent.decode(uri).replace('\\', '/')))
        .toList();
  }

  private static boolean isAtBuffersUri(JsonParser json) {
    JsonStreamContext place = json.getParsingContext();
    return json.hasToken(JsonToken.VALUE_STRING)
        && place.getNestingDepth() == 3
        && "uri".equals(place.getCurrentName())
        && "buffers".equals(place.getParent().getParent().getCurrentName());
  }

  /** Looks in the file itself, as the parser would read all of the text to show its start. */
  private static boolean isEmbedded(FileChannel file, long offset) throws IOException {
    ByteBuffer start = ByteBuffer.allocate(EMBEDDED.length());
    file.read(start, Math.max(offset, 0));
    return EMBEDDED.equalsIgnoreCase(new String(start.array(), UTF_8));
  }
}
