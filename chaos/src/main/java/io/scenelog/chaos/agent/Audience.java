package io.scenelog.chaos.agent;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Viewers that follow scenes over the WebSocket, and do nothing else. */
public final class Audience implements AutoCloseable {
  private final HttpClient http = HttpClient.newHttpClient();
  private final List<Viewer> viewers = new ArrayList<>();

  private static final class Viewer implements WebSocket.Listener {
    private final AtomicLong messages = new AtomicLong();
    private volatile boolean dropped;

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
      messages.incrementAndGet();
      socket.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      dropped = true;
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
      dropped = true;
    }
  }

  public Audience(List<URI> gateways, String token, List<String> scenes, int count) {
    for (int i = 0; i < count; i++) {
      viewers.add(new Viewer());
      URI live =
          URI.create(
              "ws://"
                  + gateways.get(i % gateways.size()).getAuthority()
                  + "/api/scenes/"
                  + scenes.get(i % scenes.size())
                  + "/live?access_token="
                  + token);
      http.newWebSocketBuilder().buildAsync(live, viewers.getLast()).join();
    }
  }

  public List<String> complaints() {
    long failed =
        viewers.stream().filter(viewer -> viewer.dropped || viewer.messages.get() < 2).count();
    return failed == 0
        ? List.of()
        : List.of(failed + " viewers were dropped, or never saw a change");
  }

  @Override
  public void close() {
    http.shutdownNow();
  }
}
