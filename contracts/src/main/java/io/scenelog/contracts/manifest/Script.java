package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.file.BlobHash;
import java.util.List;

/**
 * The last run of a script that has an id.
 *
 * @param code a blob of its source, in UTF-8
 * @param bodies what that run made, which the next run may remove
 */
public record Script(String id, String actor, BlobHash code, JsonNode params, List<BodyKey> bodies)
    implements Item {
  public Script {
    bodies = List.copyOf(bodies);
  }
}
