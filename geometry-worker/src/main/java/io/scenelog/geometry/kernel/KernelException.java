package io.scenelog.geometry.kernel;

/** A C++ exception, with OCCT's own words as its message. */
public final class KernelException extends RuntimeException {
  public KernelException(String message) {
    super(message.strip());
  }
}
