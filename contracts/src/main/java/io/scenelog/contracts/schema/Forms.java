package io.scenelog.contracts.schema;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Range;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the form of a type from its declaration. */
final class Forms {
  private static final Form TEXT = new Form.Text();
  private static final Map<Class<?>, Form> SIMPLE =
      Map.ofEntries(
          Map.entry(String.class, TEXT),
          // Users know files by their paths.
          Map.entry(InputFile.class, TEXT),
          Map.entry(StoredFile.class, TEXT),
          Map.entry(boolean.class, new Form.Flag()),
          Map.entry(Boolean.class, new Form.Flag()),
          Map.entry(int.class, new Form.Whole(Integer.MAX_VALUE)),
          Map.entry(Integer.class, new Form.Whole(Integer.MAX_VALUE)),
          Map.entry(long.class, new Form.Whole(Long.MAX_VALUE)),
          Map.entry(Long.class, new Form.Whole(Long.MAX_VALUE)),
          Map.entry(float.class, new Form.Real()),
          Map.entry(double.class, new Form.Real()),
          Map.entry(Double.class, new Form.Real()),
          Map.entry(ObjectNode.class, new Form.Free(true)),
          Map.entry(JsonNode.class, new Form.Free(false)),
          Map.entry(Object.class, new Form.Free(false)));

  /**
   * The records being read. One that holds itself is cut off there, as schemas have no references.
   */
  private final Set<Class<?>> open = new HashSet<>();

  private Forms() {}

  static List<Field> fieldsOf(Class<?> record) {
    return new Forms().fields(record);
  }

  private List<Field> fields(Class<?> record) {
    open.add(record);
    List<Field> fields = Arrays.stream(record.getRecordComponents()).map(this::field).toList();
    open.remove(record);
    return fields;
  }

  private Field field(RecordComponent component) {
    Doc own = component.getAnnotation(Doc.class);
    Doc doc = own != null ? own : component.getType().getAnnotation(Doc.class);
    return new Field(
        component.getName(),
        form(component.getGenericType()),
        !component.getAnnotatedType().isAnnotationPresent(Nullable.class),
        doc == null ? "" : doc.value(),
        component.getAnnotation(Range.class));
  }

  private Form form(Type type) {
    Class<?> raw = raw(type);
    if (type instanceof ParameterizedType generic) {
      Type[] parameters = generic.getActualTypeArguments();
      if (Collection.class.isAssignableFrom(raw)) {
        return new Form.ListOf(form(parameters[0]));
      }
      if (Map.class.isAssignableFrom(raw)) {
        return new Form.MapOf(raw(parameters[0]), form(parameters[1]));
      }
    }
    Form simple = SIMPLE.get(raw);
    return simple != null ? simple : compound(raw);
  }

  private Form compound(Class<?> type) {
    if (type.isArray()) {
      return new Form.ListOf(form(type.getComponentType()));
    }
    if (type.isEnum()) {
      return new Form.Choice(
          Arrays.stream(type.getEnumConstants())
              .map(constant -> Json.tree(constant).asText())
              .toList(),
          Arrays.stream(type.getDeclaredMethods())
              .anyMatch(method -> method.isAnnotationPresent(JsonCreator.class)));
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.isAnnotationPresent(JsonValue.class)) {
        return form(method.getGenericReturnType());
      }
    }
    if (type.isSealed() || open.contains(type)) {
      return new Form.Free(true);
    }
    if (!type.isRecord()) {
      throw new IllegalArgumentException(type + " has no JSON form, so a tool cannot declare it");
    }
    return new Fields(fields(type));
  }

  private static Class<?> raw(Type type) {
    return Json.MAPPER.constructType(type).getRawClass();
  }
}
