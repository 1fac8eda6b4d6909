package io.scenelog.chaos.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Passes connections on to a port, and can be pulled out. */
public final class Cable implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private volatile boolean cut;

  Cable(int to) throws IOException {
    var _ =
        threads.submit(
            () -> {
              while (true) {
                Socket near = listener.accept();
                var _ = threads.submit(() -> connect(near, to));
              }
            });
  }

  int port() {
    return listener.getLocalPort();
  }

  public void cut() throws IOException {
    cut = true;
    for (Socket socket : open) {
      socket.close();
    }
  }

  public void mend() {
    cut = false;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
  }

  private long connect(Socket near, int to) throws IOException {
    try (near;
        var far = new Socket(InetAddress.getLoopbackAddress(), to)) {
      near.setTcpNoDelay(true);
      far.setTcpNoDelay(true);
      open.add(near);
      if (cut) {
        return 0;
      }
      var _ =
          threads.submit(
              () -> {
                try (near) {
                  return far.getInputStream().transferTo(near.getOutputStream());
                }
              });
      return near.getInputStream().transferTo(far.getOutputStream());
    } finally {
      open.remove(near);
    }
  }
}
