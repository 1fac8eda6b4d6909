package io.scenelog.app.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.Percent;
import io.scenelog.contracts.history.Inventory;
import io.scenelog.contracts.log.SceneName;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The server's routes for its journal as a whole. */
public record JournalClient(Remote remote, Optional<SceneName> only) {
  private static final String ARCHIVE = "/api/archive";

  public Inventory verify() {
    return Json.read(
        remote.send(
            "POST", "/api/verify" + query(), "application/json", InputStream.nullInputStream(), 0),
        Inventory.class);
  }

  public void backUp(Path file, boolean overwrite, Progress progress) throws IOException {
    var delivery = new Delivery(file.toAbsolutePath(), overwrite);
    progress.step("Backing up", 0);
    delivery.fetch(remote, ARCHIVE + query(), progress);
  }

  public Inventory restore(Path file, Progress progress) throws IOException {
    long size = Files.size(file);
    try (InputStream content = Files.newInputStream(file)) {
      return Json.read(
          remote.send(
              "PUT",
              ARCHIVE,
              "application/zip",
              progress.watching("Restoring", content, size),
              size),
          Inventory.class);
    }
  }

  /** A scene's calls from this moment on, a line of JSON each. */
  public BufferedReader follow(SceneName scene) throws IOException {
    return new BufferedReader(
        new InputStreamReader(remote.get(Remote.scenePath(scene) + "/calls"), UTF_8));
  }

  private String query() {
    return only.map(scene -> "?scene=" + Percent.encode(scene.value())).orElse("");
  }
}
