package io.scenelog.gateway.mesh;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.scenelog.contracts.display.BuildDisplayMesh;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.gateway.publish.Links;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Serves display meshes, face colours and motions. Knowing a hash is not enough: it must be one
 * that the scene has had, or that the published version has. No other blob is ever served.
 */
public final class Drawables {
  /** A hash names its content for good, but not everyone may see it. */
  private static final String FOR_EVER = "private, max-age=31536000, immutable";

  private final Journal journal;
  private final Links links;

  /** Held for as long as {@link Links} holds the manifest. */
  private final LoadingCache<Manifest, Map<BlobHash, Drawable>> published =
      Caffeine.newBuilder().weakKeys().build(Drawables::byHash);

  public Drawables(Journal journal, Links links) {
    this.journal = journal;
    this.links = links;
  }

  public static void project(Settled settled, Index index) {
    settled.manifestEvents().stream()
        .flatMap(Drawable::of)
        .distinct()
        .forEach(drawable -> index.put(key(settled.call().scene(), drawable.hash()), drawable));
  }

  public void ofScene(Exchange exchange) {
    var scene = new SceneName(exchange.pathPart("scene"));
    Key key = key(scene, hash(exchange));
    Supplier<Optional<Drawable>> lookUp = () -> journal.index().get(key, Drawable.class);
    // After a reconnect, the page may be ahead of this gateway.
    serve(
        exchange,
        CompletableFuture.supplyAsync(
            () -> lookUp.get().or(() -> journal.catchUp().thenApply(_ -> lookUp).join().get()),
            ToolCalls.BLOCKING));
  }

  public void ofLink(Exchange exchange) {
    BlobHash hash = hash(exchange);
    serve(
        exchange,
        links
            .open(exchange.pathPart("secret"))
            .thenApply(link -> Optional.ofNullable(published.get(link.manifest()).get(hash))));
  }

  private void serve(Exchange exchange, CompletableFuture<Optional<Drawable>> found) {
    boolean mesh = exchange.pathPart("kind").equals("meshes");
    String type = mesh ? "application/octet-stream" : "application/json";
    exchange.after(
        found
            .thenApply(
                drawable ->
                    drawable
                        .filter(known -> mesh == (known.shape() != null))
                        .orElseThrow(Drawables::unknown))
            .thenCompose(this::content)
            .thenApplyAsync(journal.blobs()::file, ToolCalls.BLOCKING)
            .whenCompleteAsync((_, _) -> {}, exchange.channel().thread()),
        file -> exchange.show(file, Map.of("Content-Type", type, "Cache-Control", FOR_EVER)));
  }

  private CompletableFuture<BlobHash> content(Drawable drawable) {
    Shape shape = drawable.shape();
    return shape == null
        ? CompletableFuture.completedFuture(drawable.hash())
        : journal.run(new BuildDisplayMesh(shape)).thenApply(BuildDisplayMesh.Result::blob);
  }

  private static Map<BlobHash, Drawable> byHash(Manifest scene) {
    return Drawable.of(scene).collect(Collectors.toMap(Drawable::hash, own -> own, (a, _) -> a));
  }

  private static Refusal unknown() {
    return new Refusal(
        ErrorCode.NOT_FOUND,
        "This scene has nothing to draw under that hash. Use one that its WebSocket has sent.");
  }

  private static BlobHash hash(Exchange exchange) {
    return new BlobHash(exchange.pathPart("hash"));
  }

  private static Key key(SceneName scene, BlobHash hash) {
    return Key.of("drawables", scene, hash);
  }
}
