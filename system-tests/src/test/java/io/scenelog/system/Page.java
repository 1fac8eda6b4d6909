package io.scenelog.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README or a page of the manual. */
record Page(Path file) {
  static final Path ROOT = Path.of(System.getProperty("scenelog.root"));

  private static final Pattern FENCED = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$");

  /** A fenced block. */
  record Example(String language, String code) {}

  static Page named(String name) {
    return new Page(ROOT.resolve(name));
  }

  static List<Page> all() throws IOException {
    try (Stream<Path> pages = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(named("README.md")),
              pages.filter(page -> page.toString().endsWith(".md")).sorted().map(Page::new))
          .toList();
    }
  }

  String name() {
    return file.getFileName().toString().replace(".md", "");
  }

  String text() throws IOException {
    return Files.readString(file);
  }

  List<Example> examples() throws IOException {
    return FENCED
        .matcher(text())
        .results()
        .map(block -> new Example(block.group(1), block.group(2)))
        .toList();
  }

  /** What the pattern finds outside the fenced blocks. */
  List<MatchResult> inProse(String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(FENCED.matcher(text()).replaceAll(""))
        .results()
        .toList();
  }

  @Override
  public String toString() {
    return name();
  }
}
