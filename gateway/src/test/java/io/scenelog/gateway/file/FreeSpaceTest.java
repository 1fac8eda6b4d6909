package io.scenelog.gateway.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FreeSpaceTest {
  private static final int MIB = 1 << 20;

  private final ByteArrayOutputStream disk = new ByteArrayOutputStream();
  private final FreeSpace space =
      new FreeSpace(() -> Limits.FREE_DISK_BYTES + 2 * MIB - disk.size());

  private void store(int bytes, int declared) throws IOException {
    space.admitting(new ByteArrayInputStream(new byte[bytes]), declared).transferTo(disk);
  }

  @Test
  void aFileThatWouldNotFitIsRefusedBeforeAnyOfItIsWritten() throws IOException {
    assertThatThrownBy(() -> store(3 * MIB, 3 * MIB)).hasMessageContaining("no room");
    assertThat(disk.size()).isZero();
    store(2 * MIB, 2 * MIB);
  }

  @Test
  void aFileOfUnknownSizeIsStoppedWhenTheRoomRunsOut() {
    assertThatThrownBy(() -> store(9 * MIB, 0)).hasMessageContaining("no room");
    assertThat(disk.size()).isLessThanOrEqualTo(3 * MIB);
  }
}
