package io.scenelog.geometry.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BodyFilesTest {
  @Test
  void aBodysFileIsTextBrepInItsPlace(@TempDir Path folder) {
    var worker = new TestWorker(folder);
    var job = new WriteBodyFiles(List.of(worker.geometry("box(1, 1, 1).translate([4321, 0, 0])")));
    byte[] file = worker.bench().blobs().read(worker.run(job).files().getFirst());
    assertThat(new String(file, UTF_8)).contains("CASCADE Topology V1", "Locations 1", "4321");
  }
}
