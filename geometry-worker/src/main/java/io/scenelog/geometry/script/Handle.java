package io.scenelog.geometry.script;

import io.scenelog.geometry.graph.LazyShape;
import java.util.Locale;
import java.util.Map;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;

/** A Java value as a script sees it: immutable, and with nothing but the methods of the API. */
record Handle(Object value, Map<String, Api.Callable> methods, ScriptRun run)
    implements ProxyObject {
  private static final String TO_STRING = "toString";

  @Override
  public Object getMember(String key) {
    Api.Callable method = methods.get(key);
    return method != null ? run.bind(method, value) : (ProxyExecutable) _ -> toString();
  }

  @Override
  public Object getMemberKeys() {
    return ProxyArray.fromArray();
  }

  @Override
  public boolean hasMember(String key) {
    return methods.containsKey(key) || key.equals(TO_STRING);
  }

  @Override
  public void putMember(String key, Value member) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String toString() {
    return value instanceof LazyShape shape
        ? "[" + shape.nature().name().toLowerCase(Locale.ROOT) + "]"
        : "[path]";
  }
}
