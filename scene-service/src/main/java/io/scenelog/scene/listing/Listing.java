package io.scenelog.scene.listing;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.GetScene;
import io.scenelog.contracts.scene.ListedBody;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a page of the manifest. A cursor is the last body's place in the order, so edits between
 * pages skip and repeat nothing.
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
    GroupPath group = Objects.requireNonNullElse(call.group(), GroupPath.ROOT);
    requireGroup(scene, group);
    Stream<Body> rest =
        group.equals(GroupPath.ROOT)
            ? scene.bodies().after(BodyKey.ofCursor(call.cursor()))
            : scene.bodies().inTreeOrder(group, place(call.cursor()));
    Page<Body> page = Page.of(rest, Objects.requireNonNullElse(call.limit(), Limits.PAGE), _ -> 1);
    var more = new Inclusions(scene, Objects.requireNonNullElse(call.include(), List.of()));
    return new GetScene.Result(
        scene.version(),
        scene.description(),
        page.entries().stream().map(ListedBody::of).toList(),
        scene.bodies().count(group),
        page.nextCursor(last -> group.equals(GroupPath.ROOT) ? last.key().value() : cursor(last)),
        outputDir.map(Path::toString).orElse(null),
        more.descriptions(page.entries()),
        more.groups(),
        more.documents(),
        more.animations(),
        more.annotations(),
        more.publications(present));
  }

  private static String cursor(Body last) {
    return Base64.getUrlEncoder().encodeToString(Json.bytes(Bodies.placeInTree(last)));
  }

  private static String place(@Nullable String cursor) {
    try {
      return cursor == null
          ? ""
          : Json.read(Base64.getUrlDecoder().decode(cursor), JsonNode.class).asText();
    } catch (IllegalArgumentException | UncheckedIOException _) {
      throw new Refusal(
          ErrorCode.INVALID_ARGUMENT,
          "That cursor is not one that get_scene gave for a group. Pass its nextCursor as it is.");
    }
  }

  private static void requireGroup(Manifest scene, GroupPath group) {
    if (!group.equals(GroupPath.ROOT) && !scene.bodies().hasGroup(group)) {
      throw Refusal.notFound(
          "group",
          group.toString(),
          scene.bodies().stream()
              .map(Body::group)
              .distinct()
              .map(GroupPath::toString)
              .filter(path -> !path.isEmpty()));
    }
  }
}
