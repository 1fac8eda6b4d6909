package io.scenelog.gateway.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.ToolSpec;
import java.util.List;

/** Describes the HTTP API, from the tools' declarations. */
public final class OpenApi {
  private static final String FILES = "application/octet-stream";

  private OpenApi() {}

  public static void answer(Exchange exchange) {
    exchange.reply(200, Json.bytes(document(exchange.channel().address())));
  }

  private static ObjectNode document(String address) {
    ObjectNode api = Json.MAPPER.createObjectNode().put("openapi", "3.1.0");
    api.putObject("info").put("title", "Scenelog").put("version", Release.VERSION);
    api.putArray("servers").addObject().put("url", address);
    ObjectNode paths = api.putObject("paths");
    for (ToolSpec tool : Catalog.offered()) {
      describeTool(
          paths.putObject("/api/scenes/{scene}/tools/" + tool.name()), ToolSchema.of(tool));
    }
    describeFiles(paths.putObject("/api/scenes/{scene}/files/{name}"));
    describeProblem(api.withObject("/components/schemas/Problem"));
    return api;
  }

  private static void describeTool(ObjectNode path, ToolSchema schema) {
    Tool tool = schema.spec().tool();
    ObjectNode post = operation(path, "post", tool.name(), tool.doc(), List.of("scene"));
    post.putArray("tags").add(Json.tree(tool.set()));
    ObjectNode arguments = schema.argumentsSchema();
    arguments.withObjectProperty("properties").remove("scene");
    media(post.putObject("requestBody"), Exchange.JSON).set("schema", arguments);
    media(response(post, "200", "The result."), Exchange.JSON).set("schema", schema.resultSchema());
  }

  private static void describeFiles(ObjectNode path) {
    List<String> parameters = List.of("scene", "name");
    ObjectNode put =
        operation(path, "put", "upload_file", "Stores a file for a later inputPath.", parameters);
    media(put.putObject("requestBody"), FILES);
    media(response(put, "200", "Its name as file, with size, url and callId."), Exchange.JSON);
    ObjectNode get =
        operation(path, "get", "download_file", "Fetches an export or an upload.", parameters);
    media(response(get, "200", "The file."), FILES);
  }

  private static void describeProblem(ObjectNode problem) {
    problem.put("type", "object").putArray("required").add("code").add("detail");
    problem
        .withObject("/properties/code")
        .put("type", "string")
        .set("enum", Json.tree(ErrorCode.values()));
    problem.withObject("/properties/detail").put("type", "string");
  }

  private static ObjectNode operation(
      ObjectNode path, String method, String id, String doc, List<String> inPath) {
    ObjectNode operation = path.putObject(method).put("operationId", id).put("description", doc);
    inPath.forEach(name -> parameter(operation, name, "path").put("required", true));
    parameter(operation, ActorHeader.NAME, "header");
    media(response(operation, "default", "A failure, which changed nothing."), Exchange.PROBLEM)
        .putObject("schema")
        .put("$ref", "#/components/schemas/Problem");
    return operation;
  }

  private static ObjectNode parameter(ObjectNode operation, String name, String place) {
    ObjectNode parameter =
        operation.withArrayProperty("parameters").addObject().put("name", name).put("in", place);
    parameter.putObject("schema").put("type", "string");
    return parameter;
  }

  private static ObjectNode response(ObjectNode operation, String status, String description) {
    return operation
        .withObjectProperty("responses")
        .putObject(status)
        .put("description", description);
  }

  private static ObjectNode media(ObjectNode holder, String type) {
    return holder.putObject("content").putObject(type);
  }
}
