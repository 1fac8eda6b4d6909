package io.scenelog.chaos.fault;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.MethodModel;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A Java agent that breaks the fencing, to show that the checker can fail: an owner never gives up
 * a scene, and readers take any outcome whatever its parent. The product has no such switch.
 */
public final class BrokenFencing implements ClassFileTransformer {
  private static final Map<String, Map<String, Consumer<CodeBuilder>>> REWRITES =
      Map.of(
          "io/scenelog/journal/replica/Head",
              Map.of(
                  "continuedBy",
                  code -> code.iconst_1().ireturn(),
                  "contradictedBy",
                  code -> code.iconst_0().ireturn()),
          "io/scenelog/journal/decide/Decider", Map.of("disown", CodeBuilder::return_));

  public static void premain(String arguments, Instrumentation instrumentation) {
    instrumentation.addTransformer(new BrokenFencing());
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    Map<String, Consumer<CodeBuilder>> methods = name == null ? null : REWRITES.get(name);
    if (methods == null) {
      return null;
    }
    ClassTransform rewrite =
        (builder, element) -> {
          if (element instanceof MethodModel method
              && methods.containsKey(method.methodName().stringValue())) {
            builder.withMethodBody(
                method.methodName(),
                method.methodType(),
                method.flags().flagsMask(),
                methods.get(method.methodName().stringValue()));
          } else {
            builder.with(element);
          }
        };
    return ClassFile.of().transformClass(ClassFile.of().parse(bytes), rewrite);
  }
}
