package io.scenelog.scene.listing;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.GetScene;
import io.scenelog.contracts.scene.ListedBody;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a page of the manifest. A cursor is the last body's key, so edits between pages skip and
 * repeat nothing.
 */
public final class Listing {
  private Listing() {}

  public static Decision<GetScene.Result> decide(
      Scene scene, GetScene call, Optional<Path> outputDir) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> Decision.reply(page(scene, manifest, call, outputDir)));
  }

  private static GetScene.Result page(
      Scene present, Manifest scene, GetScene call, Optional<Path> outputDir) {
    var after = new BodyKey(Objects.requireNonNullElse(call.cursor(), ""));
    Refusal.check(
        after.value().chars().allMatch(HexFormat::isHexDigit),
        "That cursor is not one that get_scene gave. Pass its nextCursor as it is.");
    int limit = Objects.requireNonNullElse(call.limit(), Limits.PAGE);
    List<Body> group = call.group() == null ? null : members(scene, call.group());
    Stream<Body> rest =
        group == null
            ? scene.bodies().after(after)
            : group.stream().dropWhile(body -> body.key().compareTo(after) <= 0);
    List<Body> found = rest.limit(limit + 1L).toList();
    List<Body> page = found.stream().limit(limit).toList();
    var more = new Inclusions(scene, Objects.requireNonNullElse(call.include(), List.of()));
    return new GetScene.Result(
        scene.version(),
        scene.description(),
        page.stream().map(ListedBody::of).toList(),
        group == null ? scene.bodies().size() : group.size(),
        found.size() > limit ? found.get(limit - 1).key().value() : null,
        outputDir.map(Path::toString).orElse(null),
        more.descriptions(page),
        more.groups(),
        more.documents(),
        more.animations(),
        more.annotations(),
        more.publications(present));
  }

  private static List<Body> members(Manifest scene, GroupPath group) {
    if (!group.equals(GroupPath.ROOT) && !scene.bodies().hasGroup(group)) {
      throw Refusal.notFound(
          "group",
          group.toString(),
          scene.bodies().stream()
              .map(body -> body.group().toString())
              .filter(path -> !path.isEmpty()));
    }
    return scene.bodies().under(group).toList();
  }
}
