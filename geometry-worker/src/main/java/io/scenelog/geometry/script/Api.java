package io.scenelog.geometry.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What scripts can call. A body may return nothing (null), a number, a string, a boolean, a value
 * of a class with methods, or a record or list, which the script gets as JSON.
 */
final class Api {
  /** What a call does. */
  interface Body {
    @Nullable Object apply(ScriptCall call);
  }

  /** What a call on a value does. */
  interface Method<T> {
    @Nullable Object apply(T self, ScriptCall call);
  }

  /** A function or a method, with the signature that error messages show. */
  record Callable(String signature, Method<Object> body) {
    String name() {
      return signature.substring(0, signature.indexOf('('));
    }

    /** How many arguments it takes at most. */
    int arity() {
      if (signature.contains("...")) {
        return Integer.MAX_VALUE;
      }
      return signature.endsWith("()")
          ? 0
          : (int) signature.chars().filter(c -> c == ',').count() + 1;
    }
  }

  private final List<Callable> functions = new ArrayList<>();
  private final Map<Class<?>, Map<String, Callable>> methods = new HashMap<>();

  /** The whole API, with a line for each part. */
  static Api complete() {
    var api = new Api();
    SolidsApi.declare(api);
    ProfilesApi.declare(api);
    PathsApi.declare(api);
    SweepsApi.declare(api);
    FeaturesApi.declare(api);
    TransformsApi.declare(api);
    BooleansApi.declare(api);
    MeasuresApi.declare(api);
    SceneApi.declare(api);
    return api;
  }

  /** Declares a global such as {@code sphere(radius)} or {@code scene.remove(id)}. */
  void function(String signature, Body body) {
    functions.add(new Callable(signature, (_, call) -> body.apply(call)));
  }

  /** Declares a method on the values of a class, such as {@code cut(...tools)}. */
  <T> void method(Class<T> type, String signature, Method<T> body) {
    var method = new Callable(signature, (self, call) -> body.apply(type.cast(self), call));
    methods.computeIfAbsent(type, _ -> new TreeMap<>()).put(method.name(), method);
  }

  List<Callable> functions() {
    return functions;
  }

  Map<String, Callable> methodsOf(Object value) {
    return methodsOf(value.getClass());
  }

  Map<String, Callable> methodsOf(Class<?> type) {
    return methods.getOrDefault(type, Map.of());
  }
}
