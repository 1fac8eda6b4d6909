package io.scenelog.gateway;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.oidc.TenantIdentityProvider;
import io.scenelog.contracts.Json;
import io.scenelog.gateway.access.Gate;
import io.scenelog.gateway.access.Need;
import io.scenelog.gateway.access.Provider;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.file.PathRules;
import io.scenelog.gateway.http.Account;
import io.scenelog.gateway.http.Api;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.gateway.http.Health;
import io.scenelog.gateway.http.JournalApi;
import io.scenelog.gateway.http.OpenApi;
import io.scenelog.gateway.http.Site;
import io.scenelog.gateway.live.EarlierVersions;
import io.scenelog.gateway.live.LiveFeeds;
import io.scenelog.gateway.mcp.McpEndpoint;
import io.scenelog.gateway.mesh.Drawables;
import io.scenelog.gateway.mesh.Regions;
import io.scenelog.gateway.page.Pages;
import io.scenelog.gateway.publish.Links;
import io.scenelog.gateway.publish.VisitorApi;
import io.scenelog.journal.Journal;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Every address that the gateway answers. */
@Singleton
public class Routes {
  private static final String SCENE = "/api/scenes/(?<scene>[^/]+)";
  private static final String LINK = "/p/(?<secret>[^/]+)";
  private static final String DRAWABLE = "/(?<kind>meshes|blobs)/(?<hash>[0-9a-f]{64})";

  void add(
      @Observes Router router,
      Optional<Journal> served,
      GatewaySettings settings,
      Readiness readiness,
      MeterRegistry meters,
      Instance<TenantIdentityProvider> oidc) {
    Optional<Gate> gate =
        settings
            .access()
            .map(
                access ->
                    new Gate(
                        access.tokens(),
                        access.oidcIssuer().map(issuer -> new Provider(issuer, oidc.get())),
                        meters));
    var site = new Site(settings.host(), settings.publicUrl(), gate);
    router.route().order(Integer.MIN_VALUE).handler(site::admit).failureHandler(Exchange::failed);
    router
        .route("/q/health/ready")
        .handler(
            site.serving(
                Need.NOTHING, Map.of(HttpMethod.GET, new Health(readiness::ready)::answer)));
    router
        .route("/q/health/live")
        .handler(
            site.serving(Need.NOTHING, Map.of(HttpMethod.GET, new Health(() -> true)::answer)));
    router
        .errorHandler(400, Exchange::failed)
        .errorHandler(404, Exchange::failed)
        .errorHandler(405, Exchange::failed);
    router
        .route("/q/metrics*")
        .order(Integer.MIN_VALUE + 1)
        .handler(site.guarding(Need.EVERYTHING));
    gate.ifPresent(
        asking ->
            router
                .routeWithRegex(Pattern.quote(Site.RESOURCE_METADATA) + "(?:/mcp)?")
                .handler(
                    site.serving(
                        Need.NOTHING,
                        Map.of(
                            HttpMethod.GET,
                            exchange ->
                                exchange.reply(
                                    200,
                                    Json.bytes(
                                        asking.resourceMetadata(
                                            exchange.channel().address() + "/mcp")))))));
    served.ifPresent(journal -> addGateway(router, site, journal, settings, meters));
  }

  private static void addGateway(
      Router router, Site site, Journal journal, GatewaySettings settings, MeterRegistry meters) {
    var paths = new PathRules(settings.workspace(), settings.dataFolder(), settings.outputRoot());
    var calls = new ToolCalls(journal, paths, meters);
    var api = new Api(calls);
    var links = new Links(journal);
    var visitors = new VisitorApi(links, calls);
    var mcp = new McpEndpoint(calls);

    router.route("/mcp").handler(site.serving(Need.TOKEN, Map.of(HttpMethod.POST, mcp::answer)));
    router
        .routeWithRegex(SCENE + "/tools/(?<tool>[^/]+)")
        .handler(site.serving(Need.TOKEN, Map.of(HttpMethod.POST, api::callTool)));
    router
        .routeWithRegex(SCENE + "/files/(?<name>.+)")
        .handler(
            site.serving(
                Need.TOKEN, Map.of(HttpMethod.PUT, api::upload, HttpMethod.GET, api::download)));
    router
        .routeWithRegex(LINK + "/tools/(?<tool>[^/]+)")
        .handler(site.serving(Need.NOTHING, Map.of(HttpMethod.POST, visitors::callTool)));
    router
        .routeWithRegex(LINK + "/download")
        .handler(site.serving(Need.NOTHING, Map.of(HttpMethod.GET, visitors::download)));
    var records = new JournalApi(journal, settings.dataFolder());
    router
        .routeWithRegex(SCENE + "/calls")
        .handler(site.serving(Need.SCENE, Map.of(HttpMethod.GET, records::follow)));
    router
        .route("/api/verify")
        .handler(site.serving(Need.EVERYTHING, Map.of(HttpMethod.POST, records::verify)));
    router
        .route("/api/archive")
        .handler(
            site.serving(
                Need.EVERYTHING,
                Map.of(HttpMethod.GET, records::backUp, HttpMethod.PUT, records::restore)));
    addViewer(router, site, journal, calls, links, settings);
    router
        .route("/q/openapi")
        .handler(site.serving(Need.NOTHING, Map.of(HttpMethod.GET, OpenApi::answer)));
  }

  private static void addViewer(
      Router router,
      Site site,
      Journal journal,
      ToolCalls calls,
      Links links,
      GatewaySettings settings) {
    var pages = new Pages(settings.viewer());
    var drawables = new Drawables(journal, links);
    var feeds = LiveFeeds.start(journal, links);
    Function<Need, BiConsumer<String, Consumer<Exchange>>> needing =
        need ->
            (path, answer) ->
                router
                    .routeWithRegex(path)
                    .handler(site.serving(need, Map.of(HttpMethod.GET, answer)));
    BiConsumer<String, Consumer<Exchange>> open = needing.apply(Need.NOTHING);
    BiConsumer<String, Consumer<Exchange>> ofScene = needing.apply(Need.SCENE);
    open.accept("/(?:scenes/[^/]+/?)?", pages::page);
    open.accept(LINK + "/?", pages::embeddablePage);
    open.accept("/assets/(?<name>[\\w-]+\\.(?<extension>\\w+))", pages::asset);
    ofScene.accept(SCENE + "/live", feeds::followScene);
    open.accept(LINK + "/live", feeds::followLink);
    ofScene.accept(SCENE + DRAWABLE, drawables::ofScene);
    open.accept(LINK + DRAWABLE, drawables::ofLink);
    ofScene.accept(
        SCENE + "/versions/(?<version>[0-9]{1,18})", new EarlierVersions(journal, calls)::answer);
    ofScene.accept(SCENE + "/regions", new Regions(journal, calls)::ofSession);
    needing.apply(Need.TOKEN).accept("/api/account", Account::answer);
  }
}
