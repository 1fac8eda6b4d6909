package io.scenelog.app.serve;

import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import io.opentelemetry.sdk.trace.IdGenerator;
import io.scenelog.action.operation.Stage;
import io.scenelog.contracts.log.CallId;
import io.scenelog.journal.Tracing;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sends each stage of a call to OpenTelemetry. A trace's id is the call's with eight zeros before
 * it, and the gateway's span id is its last sixteen digits, so no record needs to carry either.
 */
final class CallTraces implements Tracing, AutoCloseable {
  private static final ScopedValue<CallId> ROOT = ScopedValue.newInstance();

  private final OpenTelemetrySdk sdk;
  private final Tracer tracer;

  CallTraces(Set<Role> roles) {
    String service = roles.size() == 1 ? "scenelog-" + roles.iterator().next() : "scenelog";
    Map<String, String> defaults =
        Map.of(
            "otel.service.name", service.toLowerCase(Locale.ROOT),
            "otel.exporter.otlp.protocol", "http/protobuf",
            "otel.metrics.exporter", "none",
            "otel.logs.exporter", "none");
    sdk =
        AutoConfiguredOpenTelemetrySdk.builder()
            .addPropertiesSupplier(() -> defaults)
            .addTracerProviderCustomizer((provider, _) -> provider.setIdGenerator(new Ids()))
            .disableShutdownHook()
            .build()
            .getOpenTelemetrySdk();
    tracer = sdk.getTracer("scenelog");
  }

  /** Nothing is exported unless an operator has said where to. */
  static boolean wanted() {
    return Stream.of("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
        .map(System::getenv)
        .anyMatch(endpoint -> endpoint != null && !endpoint.isBlank());
  }

  @Override
  public Span begin(CallId call, Stage stage, String work) {
    var builder =
        tracer
            .spanBuilder(stage.name().toLowerCase(Locale.ROOT) + " " + work)
            .setAttribute("scenelog.call_id", call.value());
    SpanContext root =
        SpanContext.createFromRemoteParent(
            traceId(call), rootSpanId(call), TraceFlags.getSampled(), TraceState.getDefault());
    var span =
        stage == Stage.GATEWAY
            ? ScopedValue.where(ROOT, call).call(() -> builder.setNoParent().startSpan())
            : builder
                .setParent(Context.root().with(io.opentelemetry.api.trace.Span.wrap(root)))
                .startSpan();
    return status ->
        span.setStatus(status.equals("ok") ? StatusCode.OK : StatusCode.ERROR, status).end();
  }

  @Override
  public void close() {
    sdk.close();
  }

  private static String traceId(CallId call) {
    return "00000000" + call.value();
  }

  private static String rootSpanId(CallId call) {
    return call.value().substring(8);
  }

  private static final class Ids implements IdGenerator {
    @Override
    public String generateSpanId() {
      return ROOT.isBound() ? rootSpanId(ROOT.get()) : IdGenerator.random().generateSpanId();
    }

    @Override
    public String generateTraceId() {
      return traceId(ROOT.get());
    }
  }
}
