package io.scenelog.chaos.fault;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.cluster.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * Breaks the fencing of a running cluster, to show that the checker can fail. The product has no
 * such switch, so a Java agent rewrites it. Nothing goes wrong until a scene has two owners.
 */
public final class BrokenFencing {
  private BrokenFencing() {}

  /** Call it once the groups have settled: from then on, no owner gives up a scene. */
  public static void in(LocalCluster cluster)
      throws IOException,
          AttachNotSupportedException,
          AgentLoadException,
          AgentInitializationException {
    Path agent = pack(cluster.home().resolve("fence-breaker.jar"));
    for (String role : List.of("gateway", "scene", "action", "reconstruct")) {
      for (Node node : cluster.of(role)) {
        VirtualMachine server = VirtualMachine.attach(Long.toString(node.handle().pid()));
        try {
          server.loadAgent(agent.toString());
        } finally {
          server.detach();
        }
      }
    }
  }

  private static Path pack(Path jar) throws IOException {
    var manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Agent-Class", FenceBreaker.class.getName());
    attributes.putValue("Can-Retransform-Classes", "true");
    String file = FenceBreaker.class.getName().replace('.', '/') + ".class";
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        InputStream code =
            Objects.requireNonNull(FenceBreaker.class.getResourceAsStream("/" + file))) {
      out.putNextEntry(new JarEntry(file));
      code.transferTo(out);
    }
    return jar;
  }
}
