package io.scenelog.gateway.live;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.view.ViewName;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One message to a page. What has not changed is left out.
 *
 * @param time the server's clock, in epoch milliseconds
 * @param revision of the page's view; it is what the page acknowledges
 * @param drawings all of them, if any has changed
 */
record Update(
    Type type,
    long time,
    long version,
    long revision,
    @Nullable Heading heading,
    @Nullable String description,
    @JsonInclude(NON_EMPTY) Collection<Body> bodies,
    @JsonInclude(NON_EMPTY) Collection<BodyKey> removedBodies,
    @JsonInclude(NON_EMPTY) Map<String, Item> items,
    @JsonInclude(NON_EMPTY) Collection<String> removedItems,
    @Nullable List<Drawing> drawings,
    @Nullable ViewParts view,
    @Nullable List<Person> people,
    @JsonInclude(NON_EMPTY) List<Activity> activity) {

  enum Type {
    SNAPSHOT,
    CHANGE
  }

  /** What stays the same while a page is open. */
  record Heading(String title, String actor, boolean allowDownload, List<FileFormat> formats) {}

  record Person(String actor, ViewName view) {}

  /** Whether it holds anything beside the numbers that every update has. */
  boolean tellsAnything() {
    return Stream.of(heading, description, drawings, view, people).anyMatch(Objects::nonNull)
        || Stream.of(bodies, removedBodies, items.keySet(), removedItems, activity)
            .anyMatch(listed -> !listed.isEmpty());
  }
}
