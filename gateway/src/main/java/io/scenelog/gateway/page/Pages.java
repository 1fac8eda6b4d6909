package io.scenelog.gateway.page;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.http.Exchange;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves the built viewer: one page for every address, and the assets that it loads. */
public final class Pages {
  /**
   * The page may load nothing but this server's files, and runs no script or style that is inline.
   */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors ";

  private static final Map<String, String> TYPES =
      Map.of(
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "txt", "text/plain; charset=utf-8",
          "svg", "image/svg+xml",
          "woff2", "font/woff2");

  private final Path site;

  public Pages(Path site) {
    this.site = site;
  }

  public void page(Exchange exchange) {
    exchange.show(index(), headers("'self'"));
  }

  /** A published link's page changes nothing that others see, so any site may frame it. */
  public void embeddablePage(Exchange exchange) {
    exchange.allowFraming();
    exchange.show(index(), headers("*"));
  }

  /** The route admits only a plain file name. That has its content's hash in it, so it is kept. */
  public void asset(Exchange exchange) {
    Path file = site.resolve("assets").resolve(exchange.pathPart("name"));
    String type = TYPES.get(exchange.pathPart("extension"));
    if (type == null || !Files.isRegularFile(file)) {
      throw new Refusal(ErrorCode.NOT_FOUND, "The viewer has no such file. Reload the page.");
    }
    exchange.show(
        file, Map.of("Content-Type", type, "Cache-Control", "public, max-age=31536000, immutable"));
  }

  private Path index() {
    Path index = site.resolve("index.html");
    if (!Files.isRegularFile(index)) {
      throw new Refusal(
          ErrorCode.UNAVAILABLE,
          "The viewer has not been built. Start the server with ./scenelog serve, which builds it.");
    }
    return index;
  }

  private static Map<String, String> headers(String framedBy) {
    return Map.of(
        "Content-Type", "text/html; charset=utf-8",
        "Cache-Control", "no-cache",
        "Content-Security-Policy", POLICY + framedBy);
  }
}
