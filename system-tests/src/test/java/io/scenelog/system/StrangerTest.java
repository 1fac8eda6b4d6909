package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.testkit.Launcher;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Someone new runs the main job from a clone, packages it, and runs it from the package alone. */
class StrangerTest {
  /**
   * It is given the command as $S, a free port as $PORT, and a folder to work in as the current.
   */
  private static final String MAIN_JOB =
      """
      test "$(id -u)" != 0
      "$S" serve --port $PORT --data data >server.log 2>&1 &
      server=$!
      trap 'kill $server 2>/dev/null || true; wait; cat server.log' EXIT
      until grep -qs 'is ready' server.log; do kill -0 $server; sleep 0.2; done
      at=http://127.0.0.1:$PORT
      "$S" call execute_script --server $at --json \\
        '{"code": "scene.add(box(30, 20, 5).cut(text(\\"Lü\\", 9).extrude(5).translate([15, 10, 0])), {id: \\"sign\\"})"}'
      "$S" export größe.step --server $at
      "$S" import größe.step --server $at --scene again
      "$S" render sign.png --labels --server $at
      "$S" export sign.stl --server $at
      "$S" reconstruct sign.stl -o sign.step
      echo '{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "get_scene"}}' |
        "$S" mcp --server $at --scene again | grep -o 'totalBodies[^0-9]*1' | head -n 1
      curl --silent --fail $at/ | grep -o '<script' | head -n 1
      "$S" stop --data data
      """;

  @Test
  void aCloneInAPathWithSpacesAndThenItsPackageRunTheMainJob() throws Exception {
    List<Page.Example> manual = Page.named("docs/package.md").examples();
    try (var stranger = new Stranger()) {
      Path home = stranger.home();
      stranger.types(
          """
          git clone --quiet "file://$PWD/origin.git" 'my projects/scene log'
          SCENELOG_QUICK_BUILD=1 'my projects/scene log/scenelog' --version
          """);
      assertRanQuietly(
          stranger.types(mainJob("first", home.resolve("my projects/scene log/scenelog"))));

      stranger.types("cd 'my projects/scene log'\n" + manual.getFirst().code());
      stranger.types(
          """
          mkdir 'größere Programme'
          mv 'my projects/scene log/scenelog.tar.gz' 'größere Programme'
          rm -rf 'my projects' .cache .m2
          cd 'größere Programme'
          %s
          ln -s "$PWD"/*/bin/scenelog ../cad
          chmod -R a-w .
          """
              .formatted(manual.get(1).code()));
      assertRanQuietly(stranger.typesInAnEmptyEnvironment(mainJob("second", home.resolve("cad"))));

      Path unpacked = home.resolve("cad").toRealPath().getParent().getParent();
      assertThat(unpacked.resolve("licenses/README.md"))
          .content()
          .contains("| occt |", "| openjdk |", "kafka-clients", "js-language");
      assertThat(unpacked.resolve("licenses/viewer.txt")).content().contains("three");
      assertNoLibraryLooksOutside(unpacked);
    }
  }

  private static String mainJob(String folder, Path command) {
    return "mkdir %s; cd %s; S='%s'; PORT=%d\n"
            .formatted(folder, folder, command, Launcher.freePort())
        + MAIN_JOB;
  }

  private static void assertRanQuietly(String printed) {
    assertThat(printed)
        .containsSubsequence(
            "\"valid\":true",
            "Exported 1 body",
            "Imported 1 body",
            "Drew 1 body",
            "a valid solid",
            "totalBodies",
            "<script",
            "Stopped",
            "Scenelog is ready.")
        // These are the libraries' own complaints about a missing file or home folder.
        .doesNotContain("SLF4J", "Fontconfig", "WARNING", "warning:", "Permission denied");
  }

  /** A folder that has gone could be made again by anyone, with other libraries in it. */
  private static void assertNoLibraryLooksOutside(Path unpacked) throws Exception {
    var shell = new ProcessBuilder("sh").directory(unpacked.toFile());
    shell
        .environment()
        .put("TOOLS", Path.of(System.getProperty("java.home"), "../../bin").toString());
    String searched =
        Shell.run(
            shell,
            """
            find . -type f \\( -name '*.so' -o -name '*.so.*' -o -name java \\) -exec "$TOOLS"/*-objdump -p {} + |
              awk '$1 == "RPATH" || $1 == "RUNPATH" { print $2 }' | tr : '\\n'
            """);
    assertThat(searched.lines()).isNotEmpty().allMatch(folder -> folder.startsWith("$ORIGIN"));
  }
}
