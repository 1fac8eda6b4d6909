package io.scenelog.contracts.history;

import io.scenelog.contracts.manifest.BodyId;
import org.jspecify.annotations.Nullable;

/**
 * One thing that two sides changed in different ways.
 *
 * @param item what it is, if it is not a body
 * @param property {@code existence} if one side removed what the other changed
 */
public record Conflict(@Nullable BodyId bodyId, @Nullable String item, String property) {}
