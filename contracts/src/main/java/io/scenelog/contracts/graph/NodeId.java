package io.scenelog.contracts.graph;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.tool.Doc;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A node of a graph. Its index keeps its meaning for the life of the session. */
@Doc("A node, such as face:3, edge:0 or vertex:12.")
public record NodeId(ElementKind kind, int index) implements Comparable<NodeId> {
  private static final int NAMED = 10;
  private static final Pattern FORM = Pattern.compile("(face|edge|vertex):([0-9]{1,9})");

  /** The first few of some faces, for a sentence. */
  public static String faces(List<Integer> indices) {
    String first =
        indices.stream()
            .limit(NAMED)
            .map(index -> face(index).toString())
            .collect(Collectors.joining(", "));
    return indices.size() > NAMED ? first + " and " + (indices.size() - NAMED) + " more" : first;
  }

  public static NodeId face(int index) {
    return new NodeId(ElementKind.FACE, index);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static NodeId parse(String text) {
    Matcher parts = FORM.matcher(text);
    Refusal.check(
        parts.matches(),
        "'%s' is not a node. A node is face:N, edge:N or vertex:N, counted from 0.",
        Excerpt.of(text));
    return new NodeId(
        ElementKind.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
        Integer.parseInt(parts.group(2)));
  }

  @Override
  public int compareTo(NodeId other) {
    return kind == other.kind ? Integer.compare(index, other.index) : kind.compareTo(other.kind);
  }

  @JsonValue
  @Override
  public String toString() {
    return kind.word() + ":" + index;
  }
}
