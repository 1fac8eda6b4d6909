package io.scenelog.contracts.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.file.FileResult;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.ToolSpec;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A tool as users meet it: its schemas, and the way from the JSON that they send to its record.
 * Files must be components of the tool's own records, and not of nested ones.
 */
public final class ToolSchema {
  private static final List<Field> SHARED = Forms.fieldsOf(SharedArguments.class);
  private static final Map<Class<?>, ToolSchema> KNOWN = new ConcurrentHashMap<>();

  private final ToolSpec spec;
  private final List<String> ownNames;
  private final List<String> sharedNames;
  private final Fields arguments;
  private final List<String> inputFiles;
  private final Optional<String> outputName;
  private final Optional<String> resultFile;

  /** Arguments of the right form, in which each file is still the user's path. */
  public record Checked(ObjectNode own, SharedArguments shared) {}

  private ToolSchema(ToolSpec spec) {
    this.spec = spec;
    inputFiles = componentsOf(spec.argumentsType(), InputFile.class).toList();
    outputName = componentsOf(spec.argumentsType(), OutputName.class).findFirst();
    resultFile =
        FileResult.class.isAssignableFrom(spec.resultType())
            ? componentsOf(spec.resultType(), StoredFile.class).findFirst()
            : Optional.empty();
    List<Field> own = Forms.fieldsOf(spec.argumentsType());
    List<Field> shared =
        SHARED.stream()
            .filter(
                field ->
                    SharedArguments.takenBy(
                        spec.tool().effect(), outputName.isPresent(), field.name()))
            .toList();
    ownNames = own.stream().map(Field::name).toList();
    sharedNames = shared.stream().map(Field::name).toList();
    arguments = new Fields(Stream.concat(own.stream(), shared.stream()).toList());
  }

  public static ToolSchema of(ToolSpec spec) {
    return KNOWN.computeIfAbsent(spec.argumentsType(), _ -> new ToolSchema(spec));
  }

  public ToolSpec spec() {
    return spec;
  }

  /** The arguments that name a file to read. */
  public List<String> inputFiles() {
    return inputFiles;
  }

  /** The argument that names a file to write. */
  public Optional<String> outputName() {
    return outputName;
  }

  /** The result's component that is a file. */
  public Optional<String> resultFile() {
    return resultFile;
  }

  /** The JSON schema of all that the tool takes, the shared arguments included. */
  public ObjectNode argumentsSchema() {
    return arguments.schema();
  }

  /** The JSON schema of the result as users get it. */
  public ObjectNode resultSchema() {
    var fields =
        new ArrayList<>(
            spec.resultType().isRecord() ? Forms.fieldsOf(spec.resultType()) : List.of());
    resultFile.ifPresent(
        name -> {
          fields.removeIf(field -> field.name().equals(name));
          String where = "Where the file was written, if the server has an output folder.";
          fields.add(new Field(name, new Form.Text(), false, where, null));
          fields.add(new Field("path", new Form.Text(), false, where, null));
          fields.add(new Field("url", new Form.Text(), true, "Where to download the file.", null));
        });
    if (spec.writes()) {
      fields.add(
          new Field("callId", new Form.Text(), true, "Names this call in the history.", null));
    }
    if (spec.tool().effect() == Effect.EDIT) {
      fields.add(
          new Field(
              "version",
              new Form.Whole(Long.MAX_VALUE),
              true,
              "The scene's version after it.",
              null));
    }
    return new Fields(fields).schema().without("additionalProperties");
  }

  /** Checks names, types and ranges, and sets the shared arguments apart. */
  public Checked check(JsonNode sent) {
    ObjectNode own = arguments.check(sent, "");
    ObjectNode shared = own.objectNode().setAll(own);
    return new Checked(
        own.retain(ownNames), Binding.read(shared.retain(sharedNames), SharedArguments.class, ""));
  }

  /** Builds the tool's record from checked arguments whose paths have been turned into files. */
  public Arguments<?> bind(ObjectNode own) {
    return (Arguments<?>) Binding.read(own, spec.argumentsType(), "");
  }

  private static Stream<String> componentsOf(Class<?> record, Class<?> type) {
    return Arrays.stream(record.getRecordComponents())
        .filter(component -> component.getType() == type)
        .map(RecordComponent::getName);
  }
}
