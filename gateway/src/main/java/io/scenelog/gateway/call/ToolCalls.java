package io.scenelog.gateway.call;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.micrometer.core.instrument.MeterRegistry;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.UploadFile;
import io.scenelog.contracts.file.Percent;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.history.ForkScene;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.schema.SharedArguments;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.gateway.access.AccessRole;
import io.scenelog.gateway.access.Permissions;
import io.scenelog.gateway.file.Destination;
import io.scenelog.gateway.file.FileIndex;
import io.scenelog.gateway.file.PathRules;
import io.scenelog.gateway.file.SceneFiles;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Reply;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Every tool call, upload and download passes through here, whatever its transport. A call ends in
 * an {@link Answer}, never an exception, and a refusal is on record before it is given.
 */
public final class ToolCalls {
  /** For work that waits on a disk or a slow sender, which an event loop must not do. */
  public static final Executor BLOCKING =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().daemon().name("gateway-files-", 0).factory());

  /** A caller still gets a refusal when the journal is too ill to take it. */
  private static final int RECORDING_SECONDS = 5;

  private static final ToolSpec UPLOAD = Catalog.find("upload_file").orElseThrow();

  private final Journal journal;
  private final SceneFiles files;
  private final SceneFiles filesOutsideWorkspace;
  private final Quotas quotas = new Quotas();
  private final CallTimes times;
  private final ActionReplies actionReplies;

  /** A call as it arrived, before any check. */
  private record Request(Channel channel, String scene, String tool, JsonNode arguments) {}

  public ToolCalls(Journal journal, PathRules paths, MeterRegistry meters) {
    this.journal = journal;
    this.files = new SceneFiles(journal, paths);
    this.filesOutsideWorkspace = new SceneFiles(journal, paths.withoutWorkspace());
    this.times = new CallTimes(meters);
    this.actionReplies = new ActionReplies(journal);
  }

  /** Calls a tool with the arguments as the user sent them. It does not block. */
  public CompletableFuture<Answer> call(
      Channel channel, String scene, String tool, JsonNode arguments) {
    return answer(
        new Request(channel, scene, tool, arguments),
        name -> {
          ToolSchema schema = ToolSchema.of(permitted(channel, name, offered(tool), arguments));
          ToolSchema.Checked checked = schema.check(arguments);
          SceneName named = checked.shared().scene();
          Refusal.check(
              named == null || named.equals(name),
              "'scene' is '%s', but the address names '%s'. Leave the argument out.",
              named,
              name);
          return schema.inputFiles().isEmpty() && schema.resultFile().isEmpty()
              ? callWithoutFiles(channel, name, schema, checked)
              : blocking(() -> callWithFiles(channel, name, schema, checked));
        });
  }

  /** Does a route's work in a place of its caller's, as a tool call is done. */
  public <T> CompletableFuture<T> counted(
      Channel channel, boolean needsWorker, Supplier<CompletableFuture<T>> work) {
    return quotas.within(channel.caller().actor(), needsWorker, work);
  }

  /** Turns away a call whose arguments the transport could not even read. */
  public CompletableFuture<Answer> refuse(
      Channel channel, String scene, String tool, Throwable reason) {
    return answer(unread(channel, scene, tool), _ -> CompletableFuture.failedFuture(reason));
  }

  /** Stores a file for a later {@code inputPath}. The content is read on another thread. */
  public CompletableFuture<Answer> upload(
      Channel channel, String scene, String fileName, InputStream content, long expectedBytes) {
    return answer(
        unread(channel, scene, UPLOAD.name()),
        name ->
            blocking(
                () -> {
                  permitted(channel, name, UPLOAD, Json.MAPPER.createObjectNode());
                  StoredFile file = files.store(fileName, content, expectedBytes);
                  Call call =
                      journal.newCall(
                          name,
                          channel.caller().actor(),
                          UPLOAD,
                          Json.tree(new UploadFile(file)),
                          null,
                          null);
                  Answer answer = shown(UPLOAD, journal.submit(call).join());
                  if (answer instanceof Answer.Done done) {
                    done.json()
                        .put("file", file.name())
                        .put("size", file.size())
                        .put("url", url(channel, name, file));
                  }
                  return answer;
                }));
  }

  /** A local copy of an upload or an export. The future fails with a refusal if there is none. */
  public CompletableFuture<Path> download(Channel channel, String scene, String fileName) {
    return blocking(
            () -> {
              var name = new SceneName(scene);
              channel.caller().grant().require(name);
              return files.download(name, fileName);
            })
        .whenCompleteAsync((_, _) -> {}, channel.thread());
  }

  /** A local copy of a file that a call has just answered with. */
  public CompletableFuture<Path> localCopy(Channel channel, StoredFile file) {
    return blocking(() -> journal.blobs().file(file.blob()))
        .whenCompleteAsync((_, _) -> {}, channel.thread());
  }

  /** The content of a file that a call has just answered with. */
  public CompletableFuture<byte[]> content(StoredFile file) {
    return blocking(() -> journal.blobs().read(file.blob()));
  }

  private CompletableFuture<Answer> answer(
      Request request, Function<SceneName, CompletableFuture<Answer>> work) {
    long start = System.nanoTime();
    // A call with no usable scene is recorded under the default one.
    SceneName scene = SceneName.DEFAULT;
    CompletableFuture<Answer> answer;
    try {
      scene = new SceneName(request.scene());
      SceneName named = scene;
      answer =
          quotas.within(
              request.channel().caller().actor(),
              Quotas.needsWorker(request.tool()),
              () -> work.apply(named));
    } catch (RuntimeException e) {
      answer = CompletableFuture.failedFuture(e);
    }
    SceneName recordedIn = scene;
    return answer
        .exceptionallyCompose(thrown -> turnAway(request, recordedIn, thrown))
        .whenComplete((given, _) -> times.record(request.tool(), given, start));
  }

  private CompletableFuture<Answer> turnAway(Request request, SceneName scene, Throwable thrown) {
    Failure failure = Failures.of(thrown);
    Answer answer = new Answer.Failed(failure);
    // A call that was cancelled is already in the journal, and gets its outcome there.
    if (thrown.getCause() instanceof CancellationException || failure.code() == ErrorCode.BUSY) {
      return completedFuture(answer);
    }
    String actor = request.channel().caller().actor();
    return journal
        .turnAway(
            scene,
            actor,
            Excerpt.of(request.tool()),
            Abridgement.of(request.arguments(), failure.code()),
            failure)
        .copy()
        .orTimeout(RECORDING_SECONDS, TimeUnit.SECONDS)
        .handleAsync((_, _) -> answer, request.channel().thread());
  }

  private CompletableFuture<Answer> callWithoutFiles(
      Channel channel, SceneName scene, ToolSchema schema, ToolSchema.Checked checked) {
    Arguments<?> arguments = schema.bind(checked.own());
    return submit(channel, scene, arguments, checked.shared())
        .thenComposeAsync(
            reply ->
                actionReplies.complete(
                    channel,
                    scene,
                    arguments,
                    censored(channel, arguments, shown(schema.spec(), reply))),
            channel.thread());
  }

  private Answer callWithFiles(
      Channel channel, SceneName scene, ToolSchema schema, ToolSchema.Checked checked) {
    SceneFiles files =
        channel.caller().grant().has(AccessRole.ADMIN) ? this.files : filesOutsideWorkspace;
    ObjectNode own = checked.own();
    Destination destination =
        files.destination(
            scene,
            schema.outputName().map(name -> own.path(name).textValue()),
            checked.shared().overwrites(),
            channel.caller().grant().has(AccessRole.EDITOR));
    schema
        .outputName()
        .ifPresent(argument -> destination.outputName().ifPresent(name -> own.put(argument, name)));
    for (String name : schema.inputFiles()) {
      if (own.has(name)) {
        own.set(name, Json.tree(files.input(scene, own.get(name).textValue())));
      }
    }
    Answer answer =
        shown(schema.spec(), submit(channel, scene, schema.bind(own), checked.shared()).join());
    if (answer instanceof Answer.Done(ObjectNode result, StoredFile file) && file != null) {
      String component = schema.resultFile().orElseThrow();
      result.remove(component);
      files
          .deliver(file, destination)
          .map(Path::toString)
          .ifPresent(path -> result.put(component, path).put("path", path));
      result.put("url", url(channel, scene, file));
    }
    return answer;
  }

  private CompletableFuture<Reply> submit(
      Channel channel, SceneName scene, Arguments<?> arguments, SharedArguments shared) {
    if (arguments instanceof ForkScene fork && !fork.newScene().equals(scene)) {
      return submit(channel, fork.newScene(), fork.from(scene), shared);
    }
    Call call =
        journal.newCall(
            scene,
            channel.caller().actor(),
            Catalog.of(arguments),
            Json.tree(arguments),
            shared.requestId(),
            shared.guard());
    // With a requestId the work goes on without its caller, so it keeps its place in the quota.
    CompletableFuture<Reply> reply = journal.submit(call);
    return shared.requestId() == null ? channel.whileThere(reply) : reply;
  }

  private static Answer shown(ToolSpec tool, Reply reply) {
    if (reply.failure() != null) {
      return new Answer.Failed(reply.failure());
    }
    ObjectNode result = Json.MAPPER.createObjectNode();
    if (reply.result() instanceof ObjectNode own) {
      result.setAll(own);
    }
    if (tool.writes()) {
      result.put("callId", reply.callId().value());
    }
    if (tool.tool().effect() == Effect.EDIT) {
      result.put("version", reply.version());
    }
    return new Answer.Done(result, reply.file());
  }

  @CanIgnoreReturnValue
  private static ToolSpec permitted(
      Channel channel, SceneName scene, ToolSpec tool, JsonNode arguments) {
    Permissions.check(channel.caller(), scene, tool, arguments);
    return tool;
  }

  private static Answer censored(Channel channel, Arguments<?> arguments, Answer answer) {
    return answer instanceof Answer.Done done
        ? new Answer.Done(
            Permissions.censored(channel.caller(), arguments, done.json()), done.file())
        : answer;
  }

  private static ToolSpec offered(String tool) {
    return Catalog.findOffered(tool)
        .orElseThrow(
            () ->
                Refusal.notFound(
                    "tool", Excerpt.of(tool), Catalog.offered().stream().map(ToolSpec::name)));
  }

  private static String url(Channel channel, SceneName scene, StoredFile file) {
    return channel.address()
        + "/api/scenes/"
        + Percent.encode(scene.value())
        + "/files/"
        + Percent.encodePath(FileIndex.pinnedName(file));
  }

  private static Request unread(Channel channel, String scene, String tool) {
    return new Request(channel, scene, tool, Json.MAPPER.createObjectNode());
  }

  private static <T> CompletableFuture<T> blocking(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, BLOCKING);
  }
}
