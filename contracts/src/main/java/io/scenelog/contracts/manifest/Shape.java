package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;

/** Geometry in its own coordinates. Repeated parts have the same shape. */
public record Shape(BlobHash blob, BodyKind kind) {}
