package io.scenelog.geometry.exchange;

import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of file formats share. */
abstract class FormatTest {
  @TempDir Path folder;
  TestWorker worker;

  @BeforeEach
  void start() {
    worker = new TestWorker(folder);
  }

  ReadParts.Result read(String name, String text) {
    return read(name, SampleFiles.utf8(text));
  }

  ReadParts.Result read(String name, byte[] content) {
    return worker.run(worker.readJob(name, content));
  }

  ReadParts.Result trip(FileFormat format, List<Part> parts) {
    return read("trip." + format.extension(), worker.write(format, parts));
  }

  ReadParts.Result trip(WriteParts job) {
    return read(
        "trip." + job.format().extension(), worker.bench().blobs().read(worker.run(job).blob()));
  }

  Metrics measure(List<Part> parts) {
    return worker.measure(parts.stream().map(Part::geometry).toArray(Geometry[]::new));
  }

  double volume(ReadParts.Result file) {
    return Objects.requireNonNull(measure(file.parts()).volume(), "The file is not watertight");
  }

  Part part(String name, String group, String expression, Rgba color) {
    return new Part(
        name,
        GroupPath.parse(group),
        worker.geometry(expression),
        new Appearance(color, 0.5, 0, null));
  }

  Part part(String expression) {
    return part("it", "", expression, Appearance.DEFAULT.color());
  }

  static List<String> names(ReadParts.Result file) {
    return file.parts().stream().map(Part::name).toList();
  }
}
