package io.scenelog.chaos.fault;

import static java.lang.constant.ConstantDescs.CD_Object;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The Java agent behind {@link BrokenFencing}. The fence has three parts, and any one of them keeps
 * a rival out: an owner gives up the scenes that it has lost, an outcome must continue its chain,
 * and its call must still be open. This takes away all three.
 */
public final class FenceBreaker implements ClassFileTransformer {
  private static final String HEAD = "io/scenelog/journal/replica/Head";
  private static final String REPLICA = "io/scenelog/journal/replica/Replica";
  private static final String DECIDER = "io/scenelog/journal/decide/Decider";

  private static final Map<String, Consumer<CodeBuilder>> NEW_BODIES =
      Map.of(
          DECIDER + ".disown", CodeBuilder::return_,
          HEAD + ".continuedBy", code -> code.iconst_1().ireturn(),
          HEAD + ".contradictedBy", code -> code.iconst_0().ireturn());

  /** The method that looks up an outcome's call among the open ones. */
  private static final String LOOKS_UP = REPLICA + ".judge";

  private static final Map<Object, Object> EVER_OPEN = new ConcurrentHashMap<>();

  private final Set<String> rewritten = ConcurrentHashMap.newKeySet();

  /** Throws unless it found all that it is to rewrite. */
  public static void agentmain(String arguments, Instrumentation jvm)
      throws UnmodifiableClassException {
    var breaker = new FenceBreaker();
    jvm.addTransformer(breaker, true);
    jvm.retransformClasses(
        Arrays.stream(jvm.getAllLoadedClasses())
            .filter(type -> isFence(type.getName().replace('.', '/')))
            .toArray(Class<?>[]::new));
    if (breaker.rewritten.size() <= NEW_BODIES.size()) {
      throw new IllegalStateException("The fence has moved. Found only " + breaker.rewritten);
    }
  }

  /** Follows each look-up of an open call, and never forgets one that was found. */
  public static Optional<?> everOpen(Object callId, Optional<?> found) {
    found.ifPresent(call -> EVER_OPEN.put(callId, call));
    return Optional.ofNullable(EVER_OPEN.get(callId));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null || !isFence(name)) {
      return null;
    }
    ClassTransform rewrite =
        newBodies(name)
            .andThen(
                ClassTransform.transformingMethodBodies(
                    method -> LOOKS_UP.equals(name + "." + method.methodName()), neverClosing()));
    return ClassFile.of().transformClass(ClassFile.of().parse(bytes), rewrite);
  }

  private ClassTransform newBodies(String type) {
    return (builder, element) -> {
      if (element instanceof MethodModel method
          && NEW_BODIES.containsKey(type + "." + method.methodName())) {
        String name = type + "." + method.methodName();
        builder.withMethodBody(
            method.methodName(),
            method.methodType(),
            method.flags().flagsMask(),
            NEW_BODIES.get(name));
        rewritten.add(name);
      } else {
        builder.with(element);
      }
    };
  }

  private CodeTransform neverClosing() {
    return (code, element) -> {
      if (element instanceof InvokeInstruction call && call.name().equalsString("find")) {
        ClassDesc optional = ClassDesc.of(Optional.class.getName());
        code.dup_x1()
            .with(call)
            .invokestatic(
                ClassDesc.of(FenceBreaker.class.getName()),
                "everOpen",
                MethodTypeDesc.of(optional, CD_Object, optional));
        rewritten.add(LOOKS_UP);
      } else {
        code.with(element);
      }
    };
  }

  private static boolean isFence(String type) {
    return type.equals(HEAD) || type.equals(REPLICA) || type.equals(DECIDER);
  }
}
