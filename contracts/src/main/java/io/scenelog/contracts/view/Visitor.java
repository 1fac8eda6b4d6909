package io.scenelog.contracts.view;

import io.scenelog.contracts.error.Refusal;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Someone who came by a published link. The gateway journals a visitor's calls under {@link
 * #actor}, and the action service decides them on the published manifest.
 */
public record Visitor(String publicationId, String name) {
  private static final String PREFIX = "visitor:";
  private static final Pattern NAME = Pattern.compile("[\\w-]{1,64}");

  public Visitor {
    Refusal.check(
        NAME.matcher(name).matches(),
        "A visitor's name is 1 to 64 letters, digits, hyphens and underscores.");
  }

  /** The visitor whose actor or view has that name, if it is a visitor's. */
  public static Optional<Visitor> of(String actorOrView) {
    int end = actorOrView.lastIndexOf(':');
    String name = actorOrView.substring(end + 1);
    return actorOrView.startsWith(PREFIX) && end > PREFIX.length() && NAME.matcher(name).matches()
        ? Optional.of(new Visitor(actorOrView.substring(PREFIX.length(), end), name))
        : Optional.empty();
  }

  /** Whose fair share an actor uses. Visitors pick their own names, so a link's have one share. */
  public static String shareOf(String actor) {
    return of(actor).map(visitor -> PREFIX + visitor.publicationId).orElse(actor);
  }

  /** Whether a view is that of one of a publication's visitors. */
  public static boolean visits(String publicationId, ViewName view) {
    return of(view.value())
        .filter(visitor -> visitor.publicationId.equals(publicationId))
        .isPresent();
  }

  public String actor() {
    return PREFIX + publicationId + ":" + name;
  }

  public ViewName view() {
    return new ViewName(actor());
  }
}
