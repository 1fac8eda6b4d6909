package io.scenelog.contracts.action;

import org.jspecify.annotations.Nullable;

/**
 * The arguments of a tool that may run operations. If its result has a {@code revision}, the
 * gateway waits for the viewers and brings its {@code acknowledgement} up to date.
 */
public interface Acting extends OnView {
  @Nullable Integer waitMs();
}
