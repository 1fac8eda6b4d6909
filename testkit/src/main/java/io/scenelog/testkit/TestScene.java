package io.scenelog.testkit;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Guard;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Reply;
import io.scenelog.journal.Scene;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Calls tools in one scene as one actor, with typed arguments and results. */
public record TestScene(Journal journal, SceneName name, String actor) {
  public TestScene actingAs(String other) {
    return new TestScene(journal, name, other);
  }

  /** The same scene, through another process. */
  public TestScene through(TestJournal other) {
    return new TestScene(other.journal(), name, actor);
  }

  public Call newCall(Arguments<?> arguments, @Nullable String requestId, @Nullable Guard guard) {
    return journal.newCall(
        name, actor, Catalog.of(arguments), Json.tree(arguments), requestId, guard);
  }

  public CompletableFuture<Reply> send(Arguments<?> arguments) {
    return journal.submit(newCall(arguments, null, null));
  }

  /** Calls a tool, which must succeed. */
  @CanIgnoreReturnValue
  @SuppressWarnings("unchecked") // The class is the arguments' own type argument.
  public <R> R call(Arguments<R> arguments) {
    Reply reply = send(arguments).join();
    if (reply.result() == null) {
      throw new AssertionError(arguments + " failed: " + reply.failure());
    }
    return (R) Json.read(reply.result(), Catalog.of(arguments).resultType());
  }

  /** Calls a tool, which must fail. */
  public Failure refusal(Arguments<?> arguments) {
    Reply reply = send(arguments).join();
    if (reply.failure() == null) {
      throw new AssertionError(arguments + " should have failed, but gave " + reply.result());
    }
    return reply.failure();
  }

  public Scene state() {
    return journal.scene(name);
  }
}
