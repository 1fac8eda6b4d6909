package io.scenelog.contracts.manifest;

import java.util.List;

/** Bodies that an author has given one name, wherever they lie in the assembly tree. */
public record Group(String name, List<String> aliases, List<BodyKey> bodies, String description)
    implements Item {
  public Group {
    aliases = List.copyOf(aliases);
    bodies = List.copyOf(bodies);
  }

  @Override
  public String id() {
    return name;
  }
}
