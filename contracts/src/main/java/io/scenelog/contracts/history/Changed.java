package io.scenelog.contracts.history;

import io.scenelog.contracts.manifest.BodyId;
import java.util.List;

/**
 * What an undo, a restore or a merge did.
 *
 * @param added the first 200, as in the other lists
 * @param count how many bodies were added, removed or changed in all
 */
public record Changed(List<BodyId> added, List<BodyId> removed, List<BodyId> changed, int count) {}
