package io.scenelog.geometry.pool;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.job.JobOrder;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;

/**
 * A message between the pool and a child. Orders go down the child's standard input; replies come
 * up a descriptor of their own, where nothing that native code prints can get among them.
 *
 * @param type of the job, in an order
 */
public record Frame(Kind kind, String type, byte[] json) {
  /** Where a child writes its replies. */
  public static final String REPLIES = "/dev/fd/3";

  /** How a child exits when memory runs out, as the JVM does by itself for the heap. */
  public static final int OUT_OF_MEMORY_STATUS = 3;

  public enum Kind {
    ORDER,
    CANCEL,
    READY,
    RESULT,
    FAILURE
  }

  public Frame(Kind kind) {
    this(kind, "", new byte[0]);
  }

  public static Frame of(Failure failure) {
    return new Frame(Kind.FAILURE, "", Json.bytes(failure));
  }

  static Frame of(JobOrder order) {
    return new Frame(Kind.ORDER, order.type(), order.job());
  }

  public static Frame read(DataInputStream in) throws IOException {
    try {
      Kind kind = Kind.valueOf(in.readUTF());
      String type = in.readUTF();
      int length = in.readInt();
      byte[] json = in.readNBytes(length);
      if (json.length < length) {
        throw new EOFException();
      }
      return new Frame(kind, type, json);
    } catch (IllegalArgumentException e) {
      throw new IOException("What came is no frame", e);
    }
  }

  /** The order, without its time limit, which the pool keeps. */
  public JobOrder order() {
    return new JobOrder(type, json, Duration.ZERO);
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeUTF(kind.name());
    out.writeUTF(type);
    out.writeInt(json.length);
    out.write(json);
    out.flush();
  }
}
