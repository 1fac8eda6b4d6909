package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.job.Cancellation;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One {@link Growth} for each core. */
final class Growers {
  private final List<Growth> growths;
  private final Cancellation cancellation;

  Growers(Cloud cloud, double sigma, Cancellation cancellation) {
    int cores = Runtime.getRuntime().availableProcessors();
    this.growths = Stream.generate(() -> new Growth(cloud, sigma)).limit(cores).toList();
    this.cancellation = cancellation;
  }

  /** Does some work for each of the inputs, and gives the results in their order. */
  <T, R> List<R> map(List<T> inputs, BiFunction<Growth, T, R> work) {
    cancellation.check();
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(inputs.size());
    AtomicInteger next = new AtomicInteger();
    growths.parallelStream()
        .forEach(
            growth -> {
              for (int at = next.getAndIncrement();
                  at < inputs.size();
                  at = next.getAndIncrement()) {
                results.set(at, work.apply(growth, inputs.get(at)));
              }
            });
    return IntStream.range(0, inputs.size()).mapToObj(results::get).toList();
  }
}
