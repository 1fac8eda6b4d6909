package io.scenelog.contracts.tool;

/** What a tool may change, which settles the arguments and results that all such tools share. */
public enum Effect {
  /** Nothing. Its result is not journalled. */
  READ,
  /** Its service's state. It takes {@code requestId} and returns {@code callId}. */
  WRITE,
  /**
   * The manifest. It also takes {@code expectedVersion} and {@code expectedBodies}, and returns
   * {@code version}.
   */
  EDIT
}
