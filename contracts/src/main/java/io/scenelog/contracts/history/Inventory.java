package io.scenelog.contracts.history;

/** What a check, a backup or a restore went through. */
public record Inventory(int scenes, long calls, int blobs) {}
