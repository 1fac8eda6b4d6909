package io.scenelog.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.io.IOUtils;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;

/** The jars of the server and the worker, as Maven's local repository describes them. */
final class MavenLibraries {
  /** A line of Quarkus's list: group, artifact, classifier, type and version. */
  private static final Pattern SERVER =
      Pattern.compile("(?m)^(?<group>[^:\\s]+):(?<name>[^:]+):[^:]*:jar:(?<version>\\S+)");

  /** A line of Maven's: group, artifact, type, version and scope. */
  private static final Pattern WORKER =
      Pattern.compile("(?m)^ +(?<group>[^:\\s]+):(?<name>[^:]+):jar:(?<version>[^:]+):");

  private static final Pattern TEXT =
      Pattern.compile(
          "(?i)/(META-INF/(licenses?/)?)?[^/]*(licen[sc]e|notice|copying)[^/]*(?<!\\.class)");

  private MavenLibraries() {}

  private record Artifact(String group, String name, String version) {
    Path file(String extension) throws IOException {
      String repository =
          IOUtils.resourceToString("/io/scenelog/packaging/repository.txt", UTF_8).strip();
      return Path.of(
          repository, group.replace('.', '/'), name, version, name + "-" + version + extension);
    }
  }

  /** Copies the licence texts and notices that the jars hold. */
  static List<Component> gather(Checkout checkout, Path to) throws IOException {
    var artifacts = new TreeSet<>(Comparator.comparing(Artifact::toString));
    artifacts.addAll(
        listed(checkout.file("app/target/quarkus-app/quarkus-app-dependencies.txt"), SERVER));
    artifacts.addAll(listed(checkout.file("geometry-worker/target/libraries.txt"), WORKER));
    artifacts.removeIf(artifact -> artifact.group().equals("io.scenelog"));
    var components = new ArrayList<Component>();
    for (Artifact artifact : artifacts) {
      var component =
          new Component(
              artifact.group() + "." + artifact.name(),
              artifact.version(),
              licencesOf(artifact),
              inherited(artifact, "/project/url"));
      copyTexts(artifact.file(".jar"), component.folderIn(to));
      components.add(component);
    }
    return components;
  }

  private static List<Artifact> listed(Path list, Pattern line) throws IOException {
    return line.matcher(Files.readString(list))
        .results()
        .map(
            found ->
                new Artifact(found.group("group"), found.group("name"), found.group("version")))
        .toList();
  }

  private static String licencesOf(Artifact artifact) throws IOException {
    var licences = new ArrayList<String>();
    while (true) {
      String next = "/project/licenses/license[" + (licences.size() + 1) + "]";
      String licence = inherited(artifact, "concat(%s/name, ' ', %s/url)".replace("%s", next));
      if (licence.isEmpty()) {
        return String.join("; ", licences);
      }
      licences.add(licence);
    }
  }

  /** What an artifact's POM says there, or else its nearest parent that says anything. */
  private static String inherited(Artifact artifact, String path) throws IOException {
    Document pom = parse(artifact.file(".pom"));
    String own = text(pom, path);
    var parent =
        new Artifact(
            text(pom, "/project/parent/groupId"),
            text(pom, "/project/parent/artifactId"),
            text(pom, "/project/parent/version"));
    return own.isEmpty() && !parent.name().isEmpty() ? inherited(parent, path) : own;
  }

  private static Document parse(Path pom) throws IOException {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(pom.toFile());
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException(pom + " cannot be read", e);
    }
  }

  private static String text(Document pom, String path) {
    try {
      return XPathFactory.newDefaultInstance()
          .newXPath()
          .evaluate("normalize-space(" + path + ")", pom);
    } catch (XPathExpressionException e) {
      throw new IllegalArgumentException(path, e);
    }
  }

  private static void copyTexts(Path jar, Path to) throws IOException {
    try (FileSystem content = FileSystems.newFileSystem(jar)) {
      for (Path entry : Copying.filesIn(content.getPath("/"))) {
        if (TEXT.matcher(entry.toString()).matches()) {
          Copying.file(entry, to.resolve(entry.getFileName().toString()));
        }
      }
    }
  }
}
