package io.scenelog.gateway.access;

import static io.scenelog.contracts.error.ErrorCode.FORBIDDEN;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a caller may do, where, and until when.
 *
 * @param scenes patterns in which {@code *} is any text and {@code ?} any character; none means
 *     every scene
 */
public record Grant(AccessRole role, List<String> scenes, Instant expires) {
  /** Everyone's, on a server without access control. */
  public static final Grant ALL = new Grant(AccessRole.ADMIN, List.of(), Instant.MAX);

  public Grant {
    scenes = List.copyOf(scenes);
  }

  /** A scene's name holds no wildcard, so it matches itself alone. */
  public static Grant toView(SceneName scene) {
    return new Grant(AccessRole.VIEWER, List.of(scene.value()), Instant.MAX);
  }

  public boolean has(AccessRole needed) {
    return role.compareTo(needed) >= 0;
  }

  public boolean covers(SceneName scene) {
    return scenes.isEmpty() || scenes.stream().anyMatch(glob -> matches(glob, scene.value()));
  }

  public void require(AccessRole needed, String what) {
    if (!has(needed)) {
      throw new Refusal(
          FORBIDDEN,
          "%s needs the %s role, and your token has %s. Ask an admin for another.",
          what,
          needed.label(),
          role.label());
    }
  }

  public void require(SceneName scene) {
    if (!covers(scene)) {
      throw new Refusal(
          FORBIDDEN,
          "Your token does not cover the scene '%s'. It is for: %s.",
          scene,
          String.join(", ", scenes));
    }
  }

  /** For what spans the whole server. */
  public void requireEverything(String what) {
    require(AccessRole.ADMIN, what);
    if (!scenes.isEmpty()) {
      throw new Refusal(FORBIDDEN, "%s spans every scene, and your token is for some only.", what);
    }
  }

  private static boolean matches(String glob, String name) {
    String pattern =
        glob.codePoints()
            .mapToObj(c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
            .collect(Collectors.joining());
    return name.matches(pattern);
  }
}
