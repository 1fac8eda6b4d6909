package io.scenelog.app.serve;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.scenelog.app.shell.Addresses;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.Exit;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.GatewaySettings;
import io.scenelog.journal.Journal;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Starts Quarkus and the roles side by side, and hands the gateway what it needs of them. */
@Singleton
public class Server {
  private static final CompletableFuture<GatewaySettings> SETTINGS = new CompletableFuture<>();
  private static final CompletableFuture<Roles> ROLES = new CompletableFuture<>();
  private static final CompletableFuture<Boolean> DEMO = new CompletableFuture<>();

  /** Returns when the server has stopped. */
  static void run(
      DataFolder folder,
      Optional<Cluster> cluster,
      int jobsAtOnce,
      GatewaySettings settings,
      boolean demo)
      throws IOException {
    LibraryLogs.quieten();
    folder.announce(Addresses.of(settings.host(), settings.port()));
    SETTINGS.complete(settings);
    DEMO.complete(demo);
    Thread.ofPlatform()
        .name("start-roles")
        .uncaughtExceptionHandler((_, thrown) -> giveUp(thrown))
        .start(() -> ROLES.complete(new Roles(folder, cluster, jobsAtOnce)));
    System.setProperty("quarkus.http.host", settings.host());
    System.setProperty("quarkus.http.port", Integer.toString(settings.port()));
    Quarkus.run(UntilStopped.class);
  }

  /** Halts, as Quarkus is waiting for the roles and could not stop. Nothing was answered yet. */
  private static void giveUp(Throwable thrown) {
    // The broker and the journal explain in these what the user must change.
    boolean explained =
        thrown instanceof IllegalStateException || thrown instanceof IllegalArgumentException;
    Throwable reason =
        explained ? new Refusal(ErrorCode.INVALID_ARGUMENT, "%s", thrown.getMessage()) : thrown;
    Runtime.getRuntime().halt(Exit.explain(reason));
  }

  @Produces
  @Singleton
  GatewaySettings settings() {
    return SETTINGS.join();
  }

  /** Is also the gateway's {@link Readiness}. */
  @Produces
  @Singleton
  Roles roles() {
    return ROLES.join();
  }

  /** What the gateway serves. A process in other roles answers only probes. */
  @Produces
  @Singleton
  Optional<Journal> journal(Roles roles) {
    return roles.served();
  }

  void measure(@Observes StartupEvent started, Roles roles, MeterRegistry meters) {
    roles.measureIn(meters);
  }

  void watchTraffic(@Observes Router router, Roles roles) {
    roles.traffic().ifPresent(traffic -> router.route().order(Integer.MIN_VALUE).handler(traffic));
  }

  /** Comes while HTTP is still served. */
  void drain(@Observes ShutdownDelayInitiatedEvent stopping, Roles roles) {
    roles.drain();
  }

  /** Beans go last, so the gateway has stopped taking calls by now. */
  void stop(@Disposes Roles roles) {
    roles.close();
  }

  /** Greets the user once calls are answered. */
  public static class UntilStopped implements QuarkusApplication {
    private static final Duration READINESS_POLL = Duration.ofMillis(20);

    @Override
    public int run(String... arguments) {
      Thread.ofVirtual().start(UntilStopped::greetWhenReady);
      Quarkus.waitForExit();
      return Exit.DONE;
    }

    private static void greetWhenReady() {
      while (!ROLES.join().ready()) {
        LockSupport.parkNanos(READINESS_POLL.toNanos());
      }
      System.out.print(ROLES.join().served().map(UntilStopped::greeting).orElse(Greeting.READY));
    }

    private static String greeting(Journal journal) {
      if (!DEMO.join()) {
        return Greeting.of(SETTINGS.join(), "");
      }
      try {
        Demo.build(journal);
      } catch (IOException | RuntimeException e) {
        // The server is as good without its demo, so the failure is only told.
        Exit.explain(e);
      }
      return Greeting.of(SETTINGS.join(), "scenes/" + Demo.SCENE);
    }
  }
}
