package io.scenelog.geometry.script;

import static io.scenelog.contracts.error.ErrorCode.SCRIPT_FAILED;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;

/** A fresh JavaScript world for one run, with no files, network, clock or host classes. */
final class Sandbox implements AutoCloseable {
  private static final String SCRIPT_NAME = "script.js";
  private static final Pattern LINE_IN_STACK =
      Pattern.compile(Pattern.quote(SCRIPT_NAME) + ":(\\d+)");
  private static final Pattern UNKNOWN_METHOD =
      Pattern.compile("invokeMember \\((\\w+)\\) on (.*) failed due to: Unknown identifier.*");
  private static final int PARSED_CHARACTERS = 200_000;
  private static final int LEAST_PARSED_CHARACTERS = 5_000;
  private static final Source PRELUDE = prelude();

  /** What the runs of one process share, so that only the first pays for starting JavaScript. */
  private static final Engine ENGINE =
      Engine.newBuilder("js")
          .allowExperimentalOptions(true)
          .option("engine.WarnInterpreterOnly", "false")
          .option("js.console", "false")
          .option("js.graal-builtin", "false")
          .option("js.intl-402", "false")
          .option("js.java-package-globals", "false")
          .option("js.load", "false")
          .option("js.polyglot-builtin", "false")
          .option("js.print", "false")
          .option("js.unhandled-rejections", "throw")
          .in(InputStream.nullInputStream())
          .out(OutputStream.nullOutputStream())
          .build();

  /** The engine keeps a script parsed while its source is held, for a run with new params. */
  private static final LoadingCache<String, Source> PARSED =
      Caffeine.newBuilder()
          .maximumWeight(PARSED_CHARACTERS)
          .<String, Source>weigher((code, _) -> Math.max(code.length(), LEAST_PARSED_CHARACTERS))
          .executor(Runnable::run)
          .build(code -> Source.newBuilder("js", code, SCRIPT_NAME).buildLiteral());

  private final Context context =
      Context.newBuilder("js")
          .engine(ENGINE)
          .allowHostAccess(HostAccess.NONE)
          .allowIO(IOAccess.NONE)
          .build();
  private final Value prelude = context.eval(PRELUDE);
  private final Map<Value, Refusal> thrown = new HashMap<>();

  /** Sets a global, or with a dot in the name a member of one. */
  void define(String name, Object value) {
    int dot = name.indexOf('.');
    Value globals = context.getBindings("js");
    (dot < 0 ? globals : globals.getMember(name.substring(0, dot)))
        .putMember(name.substring(dot + 1), value);
  }

  Value fromJson(Object value) {
    return prelude.invokeMember("parse", Json.text(value));
  }

  /** An array of plain values that also has some methods of a handle. */
  Value arrayWith(List<?> items, Handle handle, Set<String> methods) {
    return prelude.invokeMember("arrayWith", Json.text(items), handle, Json.text(methods));
  }

  /** Which of some values a function of the script's accepts. */
  int[] indicesWhere(List<?> items, Value test) {
    Value indices = prelude.invokeMember("indicesWhere", Json.text(items), test);
    return Json.read(indices.asString().getBytes(StandardCharsets.UTF_8), int[].class);
  }

  /** A value as {@code console.log} shows it. */
  String show(Value value) {
    return value.isProxyObject()
        ? value.asProxyObject().toString()
        : prelude.invokeMember("show", value).asString();
  }

  /** The script's line that is running now. Working it out is left until a failure needs it. */
  IntSupplier currentLine() {
    Value mark = prelude.invokeMember("error", "");
    return () -> {
      Matcher line = LINE_IN_STACK.matcher(mark.getMember("stack").toString());
      return line.find() ? Integer.parseInt(line.group(1)) : 1;
    };
  }

  /** Throws a refusal into the script as an ordinary error, which it may catch. */
  RuntimeException raise(Refusal refusal) {
    Value error = prelude.invokeMember("error", refusal.failure().detail());
    thrown.put(error, refusal);
    return error.throwException();
  }

  /** Runs the script. Whatever it fails with becomes a refusal with its line. */
  void run(String code) {
    try {
      context.eval(PARSED.get(code));
    } catch (PolyglotException e) {
      if (e.isCancelled()) {
        throw new CancellationException();
      }
      if (e.isHostException() && !e.isResourceExhausted()) {
        throw e.asHostException() instanceof RuntimeException fault ? fault : e;
      }
      throw refusal(e);
    }
  }

  /** Stops the script from another thread. */
  void cancel() {
    context.close(true);
  }

  @Override
  public void close() {
    try {
      context.close();
    } catch (PolyglotException e) {
      // A context that was cancelled is closed already, and says so by throwing.
      if (!e.isCancelled()) {
        throw e;
      }
    }
  }

  private Refusal refusal(PolyglotException e) {
    Refusal own = thrown.get(e.getGuestObject());
    Failure failure = own != null ? own.failure() : new Failure(SCRIPT_FAILED, message(e));
    JsonNode recorded = failure.facts().get("line");
    int line = recorded != null ? recorded.asInt() : lineOf(e);
    return new Refusal(
            new Failure(failure.code(), "Line " + line + ": " + failure.detail(), failure.facts()))
        .with("line", line);
  }

  private static String message(PolyglotException e) {
    String first = String.valueOf(e.getMessage()).lines().findFirst().orElse("The script threw.");
    String brief = first.substring(0, Math.min(first.length(), Limits.NAME_CHARACTERS));
    return UNKNOWN_METHOD.matcher(brief).replaceFirst("$2 has no method '$1'.");
  }

  private static int lineOf(PolyglotException e) {
    Stream<SourceSection> frames =
        StreamSupport.stream(e.getPolyglotStackTrace().spliterator(), false)
            .map(PolyglotException.StackFrame::getSourceLocation);
    return Stream.concat(Stream.ofNullable(e.getSourceLocation()), frames)
        .filter(place -> place != null && place.getSource().getName().equals(SCRIPT_NAME))
        .findFirst()
        .map(SourceSection::getStartLine)
        .orElse(1);
  }

  private static Source prelude() {
    try {
      return Source.newBuilder(
              "js", Objects.requireNonNull(Sandbox.class.getResource("prelude.js")))
          .build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
