package io.scenelog.gateway.http;

import io.netty.util.NetUtil;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.gateway.access.Gate;
import io.scenelog.gateway.access.Grant;
import io.scenelog.gateway.access.Need;
import io.scenelog.gateway.call.Caller;
import io.scenelog.gateway.call.Failures;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The server as a web site. A browser lets any page send requests to it, and lets a page whose name
 * has been pointed at this machine read the replies, so both are turned away.
 */
public final class Site {
  public static final String RESOURCE_METADATA = "/.well-known/oauth-protected-resource";

  private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

  private final Optional<Gate> gate;
  private final String listensOn;
  private final Optional<URI> publicUrl;
  private final Allowance largeBodies = new Allowance();

  public Site(String listensOn, Optional<URI> publicUrl, Optional<Gate> gate) {
    this.gate = gate;
    this.listensOn = listensOn;
    this.publicUrl = publicUrl;
  }

  /** Comes before every route. */
  public void admit(RoutingContext context) {
    HttpServerRequest request = context.request();
    context
        .response()
        .putHeader("X-Content-Type-Options", "nosniff")
        .putHeader("X-Frame-Options", "SAMEORIGIN")
        .putHeader("Cross-Origin-Resource-Policy", "same-origin")
        .putHeader("Referrer-Policy", "same-origin");
    check(request.authority(), request.getHeader("Origin"));
    context.next();
  }

  /** A route that answers the given methods, and refuses others. */
  public Handler<RoutingContext> serving(Need need, Map<HttpMethod, Consumer<Exchange>> answers) {
    String allowed =
        answers.keySet().stream().map(HttpMethod::name).sorted().collect(Collectors.joining(", "));
    return context -> {
      HttpMethod method = context.request().method();
      Consumer<Exchange> answer =
          answers.get(method.equals(HttpMethod.HEAD) ? HttpMethod.GET : method);
      if (answer == null) {
        context.response().putHeader("Allow", allowed);
        context.fail(405);
      } else {
        letIn(
            context,
            need,
            caller ->
                answer.accept(
                    new Exchange(context, caller, address(context.request()), largeBodies)));
      }
    };
  }

  /** Stands before a route of Quarkus's own. */
  public Handler<RoutingContext> guarding(Need need) {
    return context -> letIn(context, need, _ -> context.next());
  }

  /** Finds out who calls, and goes on if they meet the route's need. */
  private void letIn(RoutingContext context, Need need, Consumer<Caller> next) {
    if (gate.isEmpty()) {
      next.accept(ActorHeader.callerOf(context.request()));
    } else if (need == Need.NOTHING) {
      next.accept(Caller.STRANGER);
    } else {
      String token = token(context.request());
      Future.fromCompletionStage(gate.get().identify(token), context.vertx().getOrCreateContext())
          .onFailure(
              thrown ->
                  context
                      .response()
                      .putHeader(
                          "WWW-Authenticate",
                          Challenge.to(
                              Failures.of(thrown), token != null, address(context.request()))))
          .map(
              caller -> {
                demand(need, caller.grant(), context);
                next.accept(caller);
                return caller;
              })
          .onFailure(context::fail);
    }
  }

  private static void demand(Need need, Grant grant, RoutingContext context) {
    switch (need) {
      case NOTHING, TOKEN -> {}
      case SCENE ->
          grant.require(new SceneName(Objects.requireNonNull(context.pathParam("scene"))));
      case EVERYTHING -> grant.requireEverything(context.normalizedPath());
    }
  }

  /**
   * A browser cannot put headers on a WebSocket, so there alone the token may be in the address.
   */
  private static @Nullable String token(HttpServerRequest request) {
    Matcher header = BEARER.matcher(String.valueOf(request.getHeader("Authorization")));
    return header.matches()
        ? header.group(1)
        : ActorHeader.opensSocket(request) ? request.getParam("access_token") : null;
  }

  void check(@Nullable HostAndPort host, @Nullable String origin) {
    if (host == null || !goesBy(host.host())) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "The Host header does not name this server. Use its own address, or start it with --public-url for another.");
    }
    if (origin != null && !isOwn(origin, host)) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "Pages from %s may not use this server. Open it at its own address.",
          Excerpt.of(origin));
    }
  }

  /** A numeric address is always safe, as nobody can point it elsewhere. */
  private boolean goesBy(String name) {
    return name.equalsIgnoreCase("localhost")
        || NetUtil.isValidIpV4Address(name)
        || NetUtil.isValidIpV6Address(name)
        || name.equalsIgnoreCase(listensOn)
        || publicUrl.filter(url -> name.equalsIgnoreCase(url.getHost())).isPresent();
  }

  private boolean isOwn(String origin, HostAndPort host) {
    return origin.equalsIgnoreCase(origin("http", host.host(), host.port()))
        || publicUrl
            .filter(
                url ->
                    origin.equalsIgnoreCase(origin(url.getScheme(), url.getHost(), url.getPort())))
            .isPresent();
  }

  private String address(HttpServerRequest request) {
    HostAndPort host = Objects.requireNonNull(request.authority());
    return publicUrl
        .map(url -> url.toString().replaceFirst("/+$", ""))
        .orElseGet(() -> origin("http", host.host(), host.port()));
  }

  private static String origin(String scheme, String host, int port) {
    boolean usual = port < 0 || port == (scheme.equalsIgnoreCase("https") ? 443 : 80);
    return scheme + "://" + host + (usual ? "" : ":" + port);
  }
}
