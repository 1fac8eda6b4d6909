package io.scenelog.contracts.manifest;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A place in the assembly tree. As text, its names are joined by slashes; a slash or backslash in a
 * name has a backslash before it.
 */
@Doc("A path in the assembly tree, such as arm/gripper.")
public record GroupPath(List<String> names) {
  public static final GroupPath ROOT = new GroupPath(List.of());

  public GroupPath {
    names = names.stream().filter(name -> !name.isEmpty()).toList();
    if (names.size() > Limits.TREE_DEPTH) {
      throw tooDeep();
    }
  }

  public static Refusal tooDeep() {
    return new Refusal(TOO_LARGE, "An assembly tree is at most %d levels deep.", Limits.TREE_DEPTH);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static GroupPath parse(String text) {
    var names = new ArrayList<String>();
    var name = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\\' && i + 1 < text.length() && "/\\".indexOf(text.charAt(i + 1)) >= 0) {
        name.append(text.charAt(++i));
      } else if (c == '/') {
        names.add(name.toString());
        name.setLength(0);
      } else {
        name.append(c);
      }
    }
    names.add(name.toString());
    return new GroupPath(names);
  }

  public GroupPath child(String name) {
    return resolve(new GroupPath(List.of(name)));
  }

  public GroupPath resolve(GroupPath below) {
    return new GroupPath(Stream.concat(names.stream(), below.names.stream()).toList());
  }

  @JsonValue
  @Override
  public String toString() {
    var text = new StringJoiner("/");
    names.forEach(name -> text.add(name.replace("\\", "\\\\").replace("/", "\\/")));
    return text.toString();
  }
}
