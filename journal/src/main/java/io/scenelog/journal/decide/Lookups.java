package io.scenelog.journal.decide;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Scene;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.index.Index;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** What a query may use. Its methods block, and end early if the call is withdrawn or expires. */
public final class Lookups {
  private static final int SECRET_BYTES = 24;

  private final Journal journal;
  private final Services services;

  public Lookups(Journal journal, Services services) {
    this.journal = journal;
    this.services = services;
  }

  public Index index() {
    return journal.index();
  }

  public Blobs blobs() {
    return journal.blobs();
  }

  /**
   * Stores fresh random text that is safe in an address. A record can name it without telling it.
   */
  public BlobHash newSecret() {
    byte[] secret = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(secret);
    return blobs().put(Base64.getUrlEncoder().encode(secret), Blobs.Keep.FOR_EVER);
  }

  /** Waits until the projections hold every call answered so far, in any scene. */
  public void catchUp() {
    await(journal.catchUp());
  }

  /** Another scene, with every call answered so far. */
  public Scene scene(SceneName name) {
    catchUp();
    return journal.scene(name);
  }

  public <R> R run(Job<R> job) {
    return await(journal.run(job));
  }

  /**
   * Asks any service a reading tool about a scene, on behalf of a call. It leaves no record of its
   * own.
   */
  public <R> R read(Scene scene, Call onBehalfOf, Arguments<R> arguments) {
    ToolSpec tool = Catalog.of(arguments);
    @SuppressWarnings("unchecked") // A tool's decision gives the result that its arguments declare.
    var decision =
        (Decision<R>) services.of(tool.tool().owner()).decide(scene, onBehalfOf, arguments);
    return finish(scene, decision);
  }

  /** Takes a decision that emits nothing to its result, on a scene that stands still. */
  public <R> R finish(Scene scene, Decision<R> decision) {
    return switch (decision) {
      case Decision.Done<R> done when done.events().isEmpty() -> done.result();
      case Decision.Done<R> _ -> throw new IllegalStateException("A read cannot emit events");
      case Decision.AfterJob<?, R> waiting -> finish(scene, resume(scene, waiting));
      case Decision.AfterQuery<?, R> waiting -> finish(scene, resume(scene, waiting));
    };
  }

  <R> CompletableFuture<R> start(Job<R> job) {
    return journal.run(job);
  }

  private <T, R> Decision<R> resume(Scene scene, Decision.AfterJob<T, R> waiting) {
    return waiting.then().with(scene, run(waiting.job()));
  }

  private <T, R> Decision<R> resume(Scene scene, Decision.AfterQuery<T, R> waiting) {
    return waiting.then().with(scene, waiting.query().apply(this));
  }

  private static <T> T await(CompletableFuture<T> future) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    } catch (InterruptedException e) {
      future.cancel(true);
      Thread.currentThread().interrupt();
      throw new Refusal(UNAVAILABLE, "The call was stopped, and nothing changed.");
    }
  }
}
