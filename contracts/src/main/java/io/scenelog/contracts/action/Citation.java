package io.scenelog.contracts.action;

import io.scenelog.contracts.manifest.BodyId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A passage that bears on a question, word for word.
 *
 * @param source a document's title, or the name of the part or group that it describes
 * @param section the headings that it stands under
 * @param bodyIds the first 200 of the bodies that it describes or names
 */
public record Citation(
    String source,
    @Nullable String documentId,
    @Nullable Integer page,
    @Nullable String section,
    String text,
    List<BodyId> bodyIds) {}
