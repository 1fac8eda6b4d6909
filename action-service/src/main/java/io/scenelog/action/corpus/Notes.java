package io.scenelog.action.corpus;

import io.scenelog.contracts.document.DocumentText.Passage;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.PartNote;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * What a manifest itself says: its description, and the names and descriptions of its parts and
 * groups.
 */
final class Notes {
  /** A description is the answer to what something is for, whatever words it uses. */
  private static final String DESCRIBED = " purpose work";

  /** Parts of which the same is said share a passage. */
  private record Said(String name, List<String> aliases, String description) {}

  private Notes() {}

  static List<SourcedPassage> in(Manifest scene) {
    var subjects = new LinkedHashMap<Said, List<BodyKey>>();
    if (!scene.description().isBlank()) {
      subjects.put(new Said("Scene", List.of(), scene.description()), new ArrayList<>());
    }
    for (Body body : scene.bodies().all()) {
      Said said =
          scene
              .item(PartNote.class, body.key().value())
              .map(note -> new Said(body.name(), note.aliases(), note.description()))
              .orElseGet(() -> new Said(body.name(), List.of(), ""));
      subjects.computeIfAbsent(said, _ -> new ArrayList<>()).add(body.key());
    }
    scene
        .itemsOf(Group.class)
        .forEach(
            group ->
                subjects
                    .computeIfAbsent(
                        new Said(group.name(), group.aliases(), group.description()),
                        _ -> new ArrayList<>())
                    .addAll(group.bodies()));
    return subjects.entrySet().stream()
        .map(subject -> passage(subject.getKey(), subject.getValue()))
        .toList();
  }

  /** Whether the notes are the same after a change. */
  static boolean outlast(Difference change) {
    return change.from().description().equals(change.to().description())
        && change.keeps(Body::name)
        && change
            .eitherItems()
            .noneMatch(item -> item instanceof PartNote || item instanceof Group);
  }

  private static SourcedPassage passage(Said said, List<BodyKey> bodies) {
    String names =
        said.aliases().isEmpty()
            ? said.name()
            : "%s (%s)".formatted(said.name(), String.join(", ", said.aliases()));
    boolean bare = said.description().isBlank();
    var passage = new Passage(bare ? names : said.description(), List.of(), null);
    return new SourcedPassage(
        said.name(), null, passage, bare ? "" : names + DESCRIBED, bodies, bare);
  }
}
