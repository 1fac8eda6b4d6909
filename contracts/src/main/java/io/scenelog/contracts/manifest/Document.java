package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;

/**
 * An attached manual, as text.
 *
 * @param text a blob of {@code DocumentText}
 * @param passages how many it has
 * @param characters in all of its passages
 */
public record Document(String id, String title, BlobHash text, int passages, int characters)
    implements Item {}
