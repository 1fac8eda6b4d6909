package io.scenelog.contracts;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/** Reads the sorted persistent maps and sets through which states share structure. */
final class PersistentCollections extends SimpleDeserializers {
  static SimpleModule module() {
    var module = new SimpleModule("persistent-collections");
    module.setDeserializers(new PersistentCollections());
    return module;
  }

  @Override
  public @Nullable JsonDeserializer<?> findMapDeserializer(
      MapType type,
      DeserializationConfig config,
      BeanDescription description,
      KeyDeserializer keys,
      TypeDeserializer elementTypes,
      JsonDeserializer<?> elements) {
    if (!type.hasRawClass(PSortedMap.class)) {
      return null;
    }
    JavaType plain =
        config
            .getTypeFactory()
            .constructMapType(TreeMap.class, type.getKeyType(), type.getContentType());
    return new StdDelegatingDeserializer<>(
        new Copy(plain, type, map -> TreePMap.fromSortedMap((SortedMap<?, ?>) map)));
  }

  @Override
  public @Nullable JsonDeserializer<?> findCollectionDeserializer(
      CollectionType type,
      DeserializationConfig config,
      BeanDescription description,
      TypeDeserializer elementTypes,
      JsonDeserializer<?> elements) {
    if (!type.hasRawClass(PSortedSet.class)) {
      return null;
    }
    JavaType plain =
        config.getTypeFactory().constructCollectionType(TreeSet.class, type.getContentType());
    return new StdDelegatingDeserializer<>(
        new Copy(plain, type, set -> TreePSet.fromSortedSet((SortedSet<?>) set)));
  }

  private record Copy(JavaType from, JavaType to, UnaryOperator<Object> copy)
      implements Converter<Object, Object> {
    @Override
    public Object convert(Object value) {
      return copy.apply(value);
    }

    @Override
    public JavaType getInputType(TypeFactory types) {
      return from;
    }

    @Override
    public JavaType getOutputType(TypeFactory types) {
      return to;
    }
  }
}
