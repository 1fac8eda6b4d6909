package io.scenelog.gateway.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.file.StoredFile;
import org.jspecify.annotations.Nullable;

/** How a call ended, as users see it over any transport. */
public sealed interface Answer {
  ObjectNode json();

  /**
   * A success.
   *
   * @param file the file that the tool made
   */
  record Done(ObjectNode json, @Nullable StoredFile file) implements Answer {}

  record Failed(Failure failure) implements Answer {
    @Override
    public ObjectNode json() {
      return failure.problem();
    }
  }
}
