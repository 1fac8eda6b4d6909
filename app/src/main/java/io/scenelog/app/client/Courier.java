package io.scenelog.app.client;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Catalog;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries the files of one call between the user's disk and the server, which may not reach them.
 * What it does not carry is left to the server and its rules.
 */
public final class Courier {
  private final Remote remote;
  private final SceneName scene;
  private final Predicate<Path> mayCarry;
  private final Progress progress;
  private @Nullable Delivery delivery;

  /** The argument that named the delivery, under which the result gives its path too. */
  private String deliveredAs = "path";

  public Courier(Remote remote, SceneName scene, Predicate<Path> mayCarry, Progress progress) {
    this.remote = remote;
    this.scene = scene;
    this.mayCarry = mayCarry;
    this.progress = progress;
  }

  /** Uploads what the tool reads, and changes the arguments' paths to the server's names. */
  public void send(String tool, ObjectNode arguments) throws IOException {
    // Most calls name no file, and need not wait for the catalogue to load.
    if (arguments
        .propertyStream()
        .noneMatch(
            argument -> argument.getKey().endsWith("Path") || argument.getKey().equals("path"))) {
      return;
    }
    for (RecordComponent component : componentsOf(tool)) {
      String name = component.getName();
      String path = arguments.path(name).textValue();
      if (path != null && component.getType() == InputFile.class) {
        upload(path).ifPresent(uploaded -> arguments.put(name, uploaded));
      } else if (path != null
          && component.getType() == OutputName.class
          && isOwn(path)
          && mayCarry.test(local(path))) {
        JsonNode overwrite = arguments.path("overwrite");
        delivery = new Delivery(local(path), overwrite.booleanValue());
        if (overwrite.isBoolean()) {
          // It is about the user's file. On the server it would need an editor's role.
          arguments.remove("overwrite");
        }
        arguments.put(name, delivery.nameOnServer());
        deliveredAs = name;
      }
    }
  }

  /** Whether the result will name a file to {@link #fetch}. */
  public boolean expectsFile() {
    return delivery != null;
  }

  /** Downloads what the tool wrote, and changes the result's path to the user's. */
  public void fetch(ObjectNode result) throws IOException {
    if (delivery == null || !result.has("url")) {
      return;
    }
    Path written = delivery.fetch(remote, result.path("url").asText(), progress);
    result.put(deliveredAs, written.toString()).put("path", written.toString());
  }

  private static List<RecordComponent> componentsOf(String tool) {
    return Catalog.find(tool)
        .map(spec -> List.of(spec.argumentsType().getRecordComponents()))
        .orElse(List.of());
  }

  private Optional<String> upload(String path) throws IOException {
    Path file = local(path);
    if (!mayCarry.test(file) || !(isOwn(path) || Files.isRegularFile(file))) {
      return Optional.empty();
    }
    if (!Files.isRegularFile(file)) {
      throw new Refusal(NOT_FOUND, "There is no file %s. Check the path.", file);
    }
    return Optional.of(Shipment.of(file).upload(remote, scene, progress));
  }

  /** A bare relative path has a meaning on the server; these can only be the user's. */
  private static boolean isOwn(String path) {
    return Stream.of("/", "~/", "./", "../").anyMatch(path::startsWith);
  }

  private static Path local(String path) {
    return path.startsWith("~/")
        ? UserFolders.home().resolve(path.substring(2))
        : Path.of(path).toAbsolutePath();
  }
}
