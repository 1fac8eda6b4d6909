package io.scenelog.journal.replica;

import io.scenelog.contracts.log.Call;

/**
 * A call that has no outcome yet.
 *
 * @param hash of its record
 */
public record OpenCall(Call call, String hash) {}
