package io.scenelog.chaos.agent;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Works on one scene. The name of its first body is a register, to which every write gives a value
 * never used before.
 */
public final class Agent {
  public static final String FIRST_VALUE = "register";

  private final Gateways gateways;
  private final String scene;
  private final String name;
  private final Random random;
  private final double scriptShare;
  private final List<Observation> seen = new ArrayList<>();
  private long lastVersion = 1;

  public Agent(Gateways gateways, String scene, String name, long seed, double scriptShare) {
    this.gateways = gateways;
    this.scene = scene;
    this.name = name;
    this.scriptShare = scriptShare;
    random = new Random(seed);
  }

  /** Makes the scene's first version. */
  public static void prepare(Gateways gateways, String scene) throws InterruptedException {
    gateways
        .call(
            "setup",
            scene,
            "execute_script",
            Map.of("code", "scene.add(box(1, 1, 1), {id: 'register'});", "requestId", "setup"))
        .succeeded();
  }

  public void work(BooleanSupplier goOn, Duration meanPause) throws InterruptedException {
    for (int step = 0; goOn.getAsBoolean(); step++) {
      Thread.sleep(Duration.ofNanos(random.nextLong(2 * meanPause.toNanos() + 1)));
      act(name + "-" + step);
    }
  }

  public List<Observation> seen() {
    return seen;
  }

  public Observation read() throws InterruptedException {
    long sent = System.nanoTime();
    Gateways.Answer answer = gateways.call(name, scene, "get_scene", Map.of("limit", 1));
    return note(
        Observation.Kind.READ,
        sent,
        answer,
        answer.succeeded().at("/bodies/0/name").asText(),
        null);
  }

  private void act(String request) throws InterruptedException {
    if (random.nextDouble() < scriptShare) {
      build(request);
      return;
    }
    switch (random.nextInt(8)) {
      case 0, 1 -> read();
      case 2, 3 -> write(request, lastVersion);
      case 4 -> select(request);
      default -> write(request, null);
    }
  }

  private void select(String request) throws InterruptedException {
    long sent = System.nanoTime();
    Gateways.Answer answer =
        gateways.call(
            name,
            scene,
            "run_actions",
            Map.of(
                "actions",
                List.of(Map.of("action", "selection.set", "targets", List.of("register"))),
                "requestId",
                request));
    String callId = answer.succeeded().path("callId").textValue();
    seen.add(
        new Observation(
            scene,
            Observation.Kind.ACTED,
            sent,
            System.nanoTime(),
            0,
            null,
            callId,
            null,
            answer.attempts()));
  }

  private void write(String value, @Nullable Long expected) throws InterruptedException {
    var arguments =
        new HashMap<String, Object>(
            Map.of("bodyId", "register", "name", value, "requestId", value));
    if (expected != null) {
      arguments.put("expectedVersion", expected);
    }
    long sent = System.nanoTime();
    Gateways.Answer answer = gateways.call(name, scene, "set_appearance", arguments);
    if (expected != null && answer.status() == CONFLICT.httpStatus()) {
      note(Observation.Kind.CONFLICTED, sent, answer, null, expected);
    } else {
      answer.succeeded();
      note(Observation.Kind.WROTE, sent, answer, value, expected);
    }
  }

  /** A script whose process is killed under it fails, and then has changed nothing. */
  private void build(String request) throws InterruptedException {
    long sent = System.nanoTime();
    Gateways.Answer answer =
        gateways.call(
            name,
            scene,
            "execute_script",
            Map.of(
                "code",
                "scene.add(box(9, 9, %s).cut(cylinder(2, 20)), {id: '%s'});"
                    .formatted(1 + random.nextDouble(9), name),
                "requestId",
                request));
    if (answer.body().path("code").asText().equals(GEOMETRY_FAILED.label())) {
      gateways.noteError("execute_script", GEOMETRY_FAILED.label());
    } else {
      answer.succeeded();
      note(Observation.Kind.BUILT, sent, answer, null, null);
    }
  }

  @CanIgnoreReturnValue
  private Observation note(
      Observation.Kind kind,
      long sent,
      Gateways.Answer answer,
      @Nullable String value,
      @Nullable Long expected) {
    lastVersion = answer.body().get("version").asLong();
    seen.add(
        new Observation(
            scene,
            kind,
            sent,
            System.nanoTime(),
            lastVersion,
            value,
            answer.body().path("callId").textValue(),
            expected,
            answer.attempts()));
    return seen.getLast();
  }
}
