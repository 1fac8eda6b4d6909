package io.scenelog.bench;

import java.util.List;

/** One group of timings. Add a new one to {@link Bench}. */
public interface Benchmark {
  /** What {@code scenelog bench} takes to run it alone. */
  String name();

  List<Row> run() throws Exception;
}
