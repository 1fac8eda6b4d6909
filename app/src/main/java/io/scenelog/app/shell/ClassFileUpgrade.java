package io.scenelog.app.shell;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A step of the build, which rewrites a jar's classes in Java 8's format. Picocli's are in Java
 * 5's, which the JVM keeps out of its start-up cache, and loading them is a quarter of a command's
 * time.
 */
public final class ClassFileUpgrade {
  private static final ClassFileVersion JAVA_8 = ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0);

  /** Writing each method anew gives it the stack maps that the later format asks for. */
  private static final ClassTransform UPGRADE =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen(
              (upgraded, part) -> upgraded.with(part instanceof ClassFileVersion ? JAVA_8 : part));

  private ClassFileUpgrade() {}

  /** Takes the jar, which must also be on the class path. */
  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        Stream<Path> entries = Files.walk(jar.getPath("/"))) {
      for (Path entry : entries.filter(path -> path.toString().endsWith(".class")).toList()) {
        var old = ClassFile.of().parse(entry);
        if (old.majorVersion() < JAVA_8.majorVersion()) {
          Files.write(entry, ClassFile.of().transformClass(old, UPGRADE));
        }
      }
    }
  }
}
