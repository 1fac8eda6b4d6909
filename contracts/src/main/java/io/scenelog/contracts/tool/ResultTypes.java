package io.scenelog.contracts.tool;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Finds the result type that a tool or a job declares as its interface's type argument. */
public final class ResultTypes {
  private ResultTypes() {}

  public static Class<?> of(Class<?> declaration) {
    for (Type implemented : declaration.getGenericInterfaces()) {
      if (implemented instanceof ParameterizedType generic
          && generic.getActualTypeArguments()[0] instanceof Class<?> result) {
        return result;
      }
    }
    throw new IllegalArgumentException(declaration + " declares no result type");
  }
}
