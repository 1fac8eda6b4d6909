package io.scenelog.chaos.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;

/** Ports for processes that must get the same one back after a restart. */
final class Ports {
  /**
   * Below the range that systems hand to outgoing connections, which could take a port while its
   * owner is down.
   */
  private static final AtomicInteger NEXT =
      new AtomicInteger(20_000 + 100 * (int) (ProcessHandle.current().pid() % 100));

  private Ports() {}

  static int free() {
    int port = NEXT.getAndIncrement();
    return answers(port) ? free() : port;
  }

  static boolean answers(int port) {
    try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return true;
    } catch (IOException closed) {
      return false;
    }
  }
}
