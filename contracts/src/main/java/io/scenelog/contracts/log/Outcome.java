package io.scenelog.contracts.log;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.tool.Owner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a call ended.
 *
 * @param version the manifest's version after it, as its service saw it
 * @param result a write's result; a read's goes to its caller alone
 * @param file the file that the call stored or made
 * @param repeats the earlier call with the same {@code requestId}, whose answer this is
 */
public record Outcome(
    CallId callId,
    Link link,
    @Nullable Failure failure,
    List<Event> events,
    long version,
    @Nullable JsonNode result,
    @Nullable StoredFile file,
    @Nullable CallId repeats)
    implements Entry {
  public Outcome {
    events = List.copyOf(events);
  }

  /**
   * Ties an outcome to its call, and into the chain that its service keeps for the scene.
   *
   * @param call the hash of the call's record
   * @param parent the hash of the previous outcome's record, or empty for the first
   * @param sequence its place in the chain, from 1
   * @param confirmed how many outcomes of the chain its writer had read back; a reader that has
   *     fewer is missing records
   */
  public record Link(Owner owner, String call, String parent, long sequence, long confirmed) {}
}
