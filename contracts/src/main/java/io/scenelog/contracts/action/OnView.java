package io.scenelog.contracts.action;

import io.scenelog.contracts.view.ViewName;
import org.jspecify.annotations.Nullable;

/** The arguments of a tool that works on one view. A visitor may name only their own. */
public interface OnView {
  @Nullable ViewName view();
}
