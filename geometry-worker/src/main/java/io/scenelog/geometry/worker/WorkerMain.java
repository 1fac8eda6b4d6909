package io.scenelog.geometry.worker;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.pool.Frame;
import io.scenelog.geometry.pool.Frame.Kind;
import io.scenelog.journal.Faults;
import io.scenelog.journal.blob.Blobs;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * A child process. One thread runs jobs while another listens to the parent, so the process ends
 * with its parent whatever a job is doing.
 */
public final class WorkerMain {
  private static final long LARGE_HEAP_BYTES = 400L << 20;

  /** OCCT and scripts both recurse deeply. */
  private static final long STACK_BYTES = 16 << 20;

  /** Loads what most scripts need, and stores nothing. */
  private static final String WARM_UP =
      """
      const plate = box(9, 9, 2).fillet(0.5, '>Z').cut(cylinder(1, 2).translate([4, 0, 0]));
      scene.add(plate, {id: 'plate', color: [1, 0, 0]});
      scene.remove('plate');
      console.log(plate.bounds(), params);
      """;

  private final BlockingQueue<JobOrder> orders = new LinkedBlockingQueue<>();
  private final Workbench bench;

  private WorkerMain(Workbench bench) {
    this.bench = bench;
  }

  /** Takes the blob store's location, and whether to warm up before the first job. */
  public static void main(String[] arguments) {
    var worker = new WorkerMain(new Workbench(Blobs.open(arguments[0])));
    Thread.ofPlatform()
        .name("job")
        .stackSize(STACK_BYTES)
        .start(() -> worker.work(Boolean.parseBoolean(arguments[1])));
    worker.listen();
  }

  private void listen() {
    try (var parent = new DataInputStream(System.in)) {
      while (true) {
        Frame frame = Frame.read(parent);
        if (frame.kind() == Kind.CANCEL) {
          bench.cancellation().request();
        } else {
          bench.cancellation().reset();
          orders.add(frame.order());
        }
      }
    } catch (IOException parentGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  /** The collector would sooner grow the heap than clear a large job's arrays out of it. */
  private static void giveBackMemory() {
    Runtime jvm = Runtime.getRuntime();
    if (jvm.totalMemory() > LARGE_HEAP_BYTES
        && jvm.totalMemory() - jvm.freeMemory() > LARGE_HEAP_BYTES / 2) {
      System.gc();
    }
  }

  private void work(boolean warmUp) {
    int status = 1;
    try (var parent =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(Frame.REPLIES)))) {
      var jobs = new Jobs(bench);
      if (warmUp) {
        Json.bytes(jobs.run(JobOrder.of(new RunScript(WARM_UP, Json.tree(Map.of()), 1)).read()));
      }
      new Frame(Kind.READY).write(parent);
      while (true) {
        answer(jobs, orders.take()).write(parent);
        giveBackMemory();
      }
    } catch (IOException | InterruptedException parentGone) {
      status = 0;
    } catch (OutOfMemoryError e) {
      status = Frame.OUT_OF_MEMORY_STATUS;
    } catch (RuntimeException | Error e) {
      System.getLogger(WorkerMain.class.getName())
          .log(System.Logger.Level.ERROR, "The worker cannot go on", e);
    } finally {
      Runtime.getRuntime().halt(status);
    }
  }

  private Frame answer(Jobs jobs, JobOrder order) {
    try {
      return new Frame(Kind.RESULT, "", Json.bytes(jobs.run(order.read())));
    } catch (RuntimeException | StackOverflowError e) {
      if (bench.cancellation().requested()) {
        return Frame.of(new Failure(ErrorCode.UNAVAILABLE, "The job was cancelled."));
      }
      return Frame.of(Faults.of(e));
    }
  }
}
