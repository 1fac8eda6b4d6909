package io.scenelog.chaos.agent;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Viewers, spread over the scenes. */
public final class Audience implements AutoCloseable {
  /** How long after the last write the viewers may take to show it, reconnecting included. */
  private static final Duration CATCHING_UP = Duration.ofSeconds(30);

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final List<Viewer> viewers;

  public Audience(Gateways gateways, List<String> scenes, int count) {
    viewers =
        IntStream.range(0, count)
            .mapToObj(i -> new Viewer(gateways, "viewer" + i, scenes.get(i % scenes.size())))
            .toList();
    for (Viewer viewer : viewers) {
      var _ =
          threads.submit(
              () -> {
                viewer.watch();
                return viewer;
              });
    }
  }

  /** Of those on a scene that is quiet now, given the last read of it. */
  public List<String> complaints(Observation last) throws InterruptedException {
    List<Viewer> watching =
        viewers.stream().filter(viewer -> viewer.scene().equals(last.scene())).toList();
    long start = System.nanoTime();
    while (!watching.stream().allMatch(viewer -> viewer.hasReached(last.version()))
        && System.nanoTime() - start < CATCHING_UP.toNanos()) {
      Thread.sleep(50);
    }
    return watching.stream().flatMap(viewer -> viewer.complaint(last).stream()).toList();
  }

  public int timesCutOff() {
    return viewers.stream().mapToInt(Viewer::timesCutOff).sum();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
