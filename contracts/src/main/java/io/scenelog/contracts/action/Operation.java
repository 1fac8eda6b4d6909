package io.scenelog.contracts.action;

import io.scenelog.contracts.manifest.BodyId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An action as it ran. Which bodies it meant was settled before it ran.
 *
 * @param totalTargets only if there are too many to list, and {@code targets} has just the first
 */
public record Operation(
    String operationId,
    Action action,
    List<BodyId> targets,
    @Nullable Integer totalTargets,
    @Nullable String value,
    Params params) {}
