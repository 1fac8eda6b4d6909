package io.scenelog.gateway;

/** Whether a call would be answered now. It is asked on an event loop, so it must not block. */
@FunctionalInterface
public interface Readiness {
  boolean ready();
}
