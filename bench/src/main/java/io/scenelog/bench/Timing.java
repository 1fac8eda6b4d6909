package io.scenelog.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The ways of timing that benchmarks share. */
public final class Timing {
  private Timing() {}

  /** Something to time. */
  @FunctionalInterface
  public interface Work {
    void run() throws Exception;
  }

  /** Each work's median time. They take turns, so that a change in the machine's load hits all. */
  public static List<Figure> medians(int rounds, Work... works) throws Exception {
    long[][] nanos = new long[works.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < works.length; i++) {
        nanos[i][round] = nanos(works[i]);
      }
    }
    return Arrays.stream(nanos)
        .map(times -> Figure.millis((double) Arrays.stream(times).sorted().toArray()[rounds / 2]))
        .toList();
  }

  /** The median rate of each group of clients. They take turns too. */
  public static List<Figure> rates(int rounds, Duration length, List<List<Work>> groups)
      throws Exception {
    Figure[][] rates = new Figure[groups.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < groups.size(); i++) {
        rates[i][round] = rate(length, groups.get(i));
      }
    }
    return Arrays.stream(rates)
        .map(
            each ->
                Arrays.stream(each)
                    .sorted(Comparator.comparingDouble(Figure::value))
                    .toList()
                    .get(rounds / 2))
        .toList();
  }

  public static long nanos(Work work) throws Exception {
    long began = System.nanoTime();
    work.run();
    return System.nanoTime() - began;
  }

  /** How many times a second the clients get their work done, each on a thread of its own. */
  public static Figure rate(Duration length, List<Work> clients) throws Exception {
    long began = System.nanoTime();
    var counts = new ArrayList<Future<Long>>();
    try (var threads = Executors.newThreadPerTaskExecutor(Thread.ofPlatform().factory())) {
      clients.forEach(
          client -> counts.add(threads.submit(() -> repeat(client, began + length.toNanos()))));
    }
    double seconds = (System.nanoTime() - began) / 1e9;
    long done = 0;
    for (Future<Long> count : counts) {
      done += count.get();
    }
    return new Figure(done / seconds, "a second");
  }

  private static long repeat(Work work, long until) throws Exception {
    long count = 0;
    for (; System.nanoTime() - until < 0; count++) {
      work.run();
    }
    return count;
  }
}
