package io.scenelog.contracts.manifest;

import java.util.List;

/** What an author has confirmed about one body, beside its name. It may outlive the body. */
public record PartNote(BodyKey body, List<String> aliases, String description) implements Item {
  public PartNote {
    aliases = List.copyOf(aliases);
  }

  @Override
  public String id() {
    return body.value();
  }
}
