package io.scenelog.geometry.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.TestWorker;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepFormatTest {
  private static final Rgba AMBER = new Rgba(0.9, 0.55, 0.1, 0.4);

  @TempDir Path folder;
  private TestWorker worker;

  @BeforeEach
  void start() {
    worker = new TestWorker(folder);
  }

  @Test
  void anAssemblyKeepsItsTreeColoursPlacesAndSharedPartsTripAfterTrip() {
    var random = new Random(5);
    List<Part> parts = new ArrayList<>();
    for (String group : List.of("arm", "arm/leg", "arm/leg/toe", "arm/leg (2)", "arm/a\\/b (7)")) {
      String pose =
          ".rotate([1, 2, 3], %s).translate([%s, 0, 9])"
              .formatted(random.nextInt(360), random.nextInt(99));
      var dark = new Rgba(random.nextInt(9) / 100.0, 0.02, 0.03, 1);
      parts.add(part("bolt", group, "cylinder(1, 5)" + pose, AMBER));
      parts.add(part("plate", group, "box(1, 2, 3)" + pose, dark));
    }
    List<String> before = described(parts);
    for (int trip = 0; trip < 2; trip++) {
      String file = step(parts);
      assertThat(Pattern.compile("PRODUCT\\('bolt'").matcher(file).results()).hasSize(1);
      assertThat(file).doesNotContain("leg (2)");
      ReadParts.Result read = read(file);
      assertThat(read.warnings()).isEmpty();
      parts =
          read.parts().stream()
              .map(
                  it ->
                      new Part(
                          it.name(),
                          GroupPath.ROOT.child(read.root()).resolve(it.group()),
                          it.geometry(),
                          it.appearance()))
              .toList();
      assertThat(described(parts)).containsExactlyInAnyOrderElementsOf(before);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Víko 蓋 Крышка",
        "it's \"1/2\", ok; #3",
        "C:\\X\\E9\\S\\a\\",
        "🔩 bolt",
        "two\nlines",
        "SOLID",
        "A name that is long enough to be wrapped: Čelní ozubené kolo, Čelní ozubené kolo, it's Čelní ozubené kolo"
      })
  void aNameComesBackAsItWas(String name) {
    String file = step(List.of(part(name, "", "sphere(1)", AMBER)));
    assertThat(StepText.isAscii(file)).isTrue();
    assertThat(read(file).parts()).extracting(Part::name).containsExactly(name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box(84, 50, 8).fillet(6, '|Z').chamfer(1, '>Z').mirror([1, 0, 0])",
        "cone(2, 5, 9).shell(0.5, '>Z')",
        "cone(5, 0, 9).mirror([0, 0, 1])",
        "cone(5, 0, 9).cut(box(9, 20, 20).translate([1, -10, 0]))",
        "cone(5, 1, 9).cut(cylinder(1, 20).rotate([1, 0, 0], 90).translate([1, 10, 4])).mirror([0, 1, 0])",
        "sphere(5).mirror([1, 0, 0])",
        "sphere(5).cut(box(9, 9, 9))",
        "sphere(5).cut(sphere(3)).cut(box(0.5, 0.5, 0.5).translate([3.5, 0, 0]))",
        "sphere(5).cut(box(9, 9, 9).rotate([0, 0, 1], 90))",
        "sphere(5).cut(cylinder(2, 20).rotate([0, 1, 0], 90).translate([0, 1, 2]))",
        "sphere(5).scale([1, 2, 3])",
        "torus(10, 2)",
        "torus(10, 2).cut(cylinder(1, 9).translate([0, 10, -4])).mirror([0, 0, 1])",
        "cylinder(5, 9).fillet(4, '>Z')",
        "box(20, 20, 20).fillet(3).shell(1, '>Z')",
        "cylinder(5, 10).scale([1, 2, 1])",
        "ellipse(5, 3).offset(1).extrude(2)",
        "sketch([0, 0]).splineTo([[4, 2], [3, 5], [0, 8]]).close().revolve([0, 1, 0], 360)",
        "ellipse(8, 6).extrude(5).shell(0.5, '>Z')",
        "circle(1).sweep(helix(8, 4, 10))",
        "loft([rect(8, 6), circle(2).translate([0, 0, 9])])",
        "text('Ag', 10).extrude(1)"
      })
  void everyFaceIsWrittenAndComesBackAsItWas(String shape) {
    Part part = part("it", "", shape, AMBER);
    Metrics before = worker.measure(part.geometry());
    String file = step(List.of(part));
    assertThat(Pattern.compile("ADVANCED_FACE").matcher(file).results())
        .hasSize(before.topologyCounts().face());
    ReadParts.Result read = read(file);
    assertThat(read.warnings()).isEmpty();
    Metrics after = worker.measure(read.parts().getFirst().geometry());
    assertThat(after.topologyCounts().solid()).isEqualTo(before.topologyCounts().solid());
    assertThat(after.topologyCounts().face()).isEqualTo(before.topologyCounts().face());
    assertThat(after.volume()).isCloseTo(before.volume(), withinPercentage(1e-3));
    assertThat(after.surfaceArea()).isCloseTo(before.surfaceArea(), withinPercentage(1e-3));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sphere(4).scale([1, 1.5, 1]).cut(cylinder(1, 40).rotate([0, 1, 0], 90).translate([-20, 0, 0]))",
        "sphere(4).scale([1, 1.5, 1]).union(box(6, 6, 6).translate([1, -3.5, 3]))",
        "sketch([0, 0]).splineTo([[4, 2], [3, 5], [0, 8]]).close().revolve([0, 1, 0], 360).cut(cylinder(1, 40).rotate([0, 1, 0], 90).translate([-20, 3, 0]))",
        "sketch([0, 0]).splineTo([[4, 2], [3, 5], [0, 8]]).close().revolve([0, 1, 0], 360).union(cylinder(1, 40).rotate([0, 1, 0], 90).translate([-20, 3, 0])).mirror([0, 0, 1])"
      })
  void aKnobWithAHoleOrAnArmAtItsSeamComesBackWholeAndInItsColour(String shape) {
    Geometry knob = worker.geometry(shape);
    Metrics before = worker.measure(knob);
    List<Integer> all = IntStream.range(0, before.topologyCounts().face()).boxed().toList();
    byte[] faces =
        Json.bytes(new FaceColors(List.of(new FaceColors.Patch(new Rgba(0, 0, 1, 1), all))));
    var look =
        new Appearance(AMBER, 0.5, 0, worker.bench().blobs().put(faces, Blobs.Keep.FOR_EVER));
    String file = step(List.of(new Part("knob", GroupPath.ROOT, knob, look)));
    assertThat(Pattern.compile("OVER_RIDING_STYLED_ITEM").matcher(file).results().count())
        .isEqualTo(Pattern.compile("ADVANCED_FACE").matcher(file).results().count());
    ReadParts.Result read = read(file);
    assertThat(read.warnings()).isEmpty();
    assertThat(worker.measure(read.parts().getFirst().geometry()).volume())
        .isCloseTo(before.volume(), withinPercentage(0.01));
  }

  @Test
  void theSameSceneGivesTheSameBytes() {
    assertThat(cube()).isEqualTo(cube());
  }

  @ParameterizedTest
  @ValueSource(strings = {"ADVANCED_FACE", "FACE_BOUND", "ADVANCED_FACE|FACE_BOUND"})
  void facesOrLoopsThatAFileHasTheWrongWayRoundAreTurned(String entities) {
    String turned =
        Pattern.compile("((?:" + entities + ").*)\\.([TF])\\.\\);")
            .matcher(cube())
            .replaceAll(found -> found.group(2).equals("T") ? "$1.F.);" : "$1.T.);");
    assertThat(turned).isNotEqualTo(cube());
    ReadParts.Result read = read(turned);
    assertThat(read.warnings()).isEmpty();
    assertThat(worker.measure(read.parts().getFirst().geometry()).volume())
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void aCylinderWithoutASeamGetsOne() {
    String file = step(List.of(part("pin", "", "cylinder(1, 5)", AMBER)));
    Matcher wall =
        Pattern.compile("(#\\d+) = EDGE_LOOP\\('',\\((#\\d+),(#\\d+),(#\\d+),(#\\d+)\\)\\);")
            .matcher(file);
    assertThat(wall.find()).isTrue();
    List<String> rims =
        IntStream.rangeClosed(2, 5)
            .mapToObj(wall::group)
            .filter(
                use ->
                    entity(file, reference(file, reference(file, use, 0), 2)).startsWith("CIRCLE"))
            .toList();
    String seamless =
        file.replace(
                wall.group(),
                "%s = EDGE_LOOP('',(%s));#9001 = EDGE_LOOP('',(%s));#9002 = FACE_BOUND('',#9001,.T.);"
                    .formatted(wall.group(1), rims.getFirst(), rims.getLast()))
            .replaceFirst("ADVANCED_FACE\\('',\\(", "$0#9002,");
    ReadParts.Result read = read(seamless);
    assertThat(read.warnings()).isEmpty();
    assertThat(worker.measure(read.parts().getFirst().geometry()).volume())
        .isCloseTo(5 * Math.PI, within(1e-9));
  }

  @Test
  void facesKeepTheirColours() {
    byte[] faces =
        Json.bytes(
            new FaceColors(
                List.of(new FaceColors.Patch(new Rgba(0.2, 0.4, 0.6, 1), List.of(1, 4)))));
    var look =
        new Appearance(AMBER, 0.5, 0, worker.bench().blobs().put(faces, Blobs.Keep.FOR_EVER));
    var die = new Part("die", GroupPath.ROOT, worker.geometry("box(1, 1, 1)"), look);
    assertThat(read(step(List.of(die))).parts()).extracting(Part::appearance).containsExactly(look);
  }

  @Test
  void metresBecomeMillimetres() {
    Part cube =
        read(cube().replace("SI_UNIT(.MILLI.,.METRE.)", "SI_UNIT($,.METRE.)")).parts().getFirst();
    assertThat(cube.geometry().bounds().max().x()).isCloseTo(1000, within(1e-6));
  }

  @Test
  void aByteOrderMarkWindowsLineEndsAndRawUtf8ChangeNothing() {
    ReadParts.Result read =
        read("\uFEFF" + cube().replace("\n", "\r\n").replace("'cube'", "'Würfel 立方'"));
    assertThat(read.parts()).extracting(Part::name).containsExactly("Würfel 立方");
    assertThat(read.warnings()).isEmpty();
  }

  @Test
  void aNameWinsOverAPartNumberButNotOverTheAuthorsOwnWords() {
    assertThat(read(cube().replace("('cube',", "('PN-0042',")).parts())
        .extracting(Part::name)
        .containsExactly("cube");
    assertThat(read(cube().replace("('cube',", "('W\\X\\FCrfel',")).parts())
        .extracting(Part::name)
        .containsExactly("Würfel");
  }

  @Test
  void anotherCodePageGetsAWarning() {
    byte[] latin = cube().replace("'cube'", "'Würfel'").getBytes(ISO_8859_1);
    assertThat(worker.run(worker.readJob("a.STP", latin)).warnings())
        .singleElement()
        .asString()
        .contains("code page");
  }

  @Test
  void aProductOfSeveralSolidsIsOnePart() {
    ReadParts.Result read =
        read(
            step(
                List.of(
                    part(
                        "pair",
                        "top",
                        "sphere(1).union(box(1, 1, 1).translate([5, 0, 0]))",
                        AMBER))));
    assertThat(read.parts()).extracting(Part::name).containsExactly("pair");
    assertThat(worker.measure(read.parts().getFirst().geometry()).topologyCounts().solid())
        .isEqualTo(2);
  }

  @Test
  void aShapeWithAFaceMissingComesInAndGoesOutAgain() {
    ReadParts.Result read =
        read(cube().replaceFirst("CLOSED_SHELL\\('',\\(#\\d+,", "CLOSED_SHELL('',("));
    Geometry again = read(step(read.parts())).parts().getFirst().geometry();
    assertThat(worker.measure(again).surfaceArea()).isCloseTo(5, within(1e-9));
    assertThat(worker.measure(again).volume()).isNull();
  }

  @Test
  void aFaceThatCannotBeBuiltIsReported() {
    String file = cube().replaceFirst("PLANE\\('',#\\d+\\)", "SURFACE('')");
    assertThat(String.join("\n", read(file).warnings())).contains("damaged");
  }

  @Test
  void aPartInAnotherFileIsLeftOutWithAWarningAndThatFileIsNotRead() throws IOException {
    Path other = Files.writeString(folder.resolve("other.step"), cube());
    Rgba plain = Appearance.DEFAULT.color();
    String file =
        step(
            List.of(
                part("away", "top", "box(1, 1, 1)", plain),
                part("here", "top", "sphere(1)", plain)));
    String definition =
        Pattern.compile("(#\\d+) = PRODUCT_DEFINITION\\(")
            .matcher(file)
            .results()
            .toList()
            .get(1)
            .group(1);
    String reference =
        """
        #9001 = DOCUMENT_TYPE('');
        #9002 = DOCUMENT_FILE('%1$s','',$,#9001,'',$);
        #9003 = APPLIED_DOCUMENT_REFERENCE(#9002,'',(%2$s));
        #9004 = IDENTIFICATION_ROLE('external document id and location',$);
        #9005 = EXTERNAL_SOURCE(IDENTIFIER(''));
        #9006 = APPLIED_EXTERNAL_IDENTIFICATION_ASSIGNMENT('%1$s',#9004,#9005,(#9002));
        """
            .formatted(other, definition);
    ReadParts.Result read =
        read(
            file.replaceFirst("ADVANCED_BREP_(SHAPE_REPRESENTATION\\('',\\(#\\d+),\\s*#\\d+", "$1")
                .replace("DATA;\n", "DATA;\n" + reference));
    assertThat(read.parts()).extracting(Part::name).containsExactly("here");
    assertThat(String.join("\n", read.warnings()))
        .contains("other files", "'other.step'", "no faces", "'away'");
  }

  @Test
  void aBrokenFileIsRefusedWithTheCause() {
    String whole = cube();
    Map.of(
            "",
            "is empty",
            whole.substring(0, whole.length() / 2),
            "cut short",
            "solid cube\nendsolid",
            "not a STEP file",
            "ISO-10303-21;\nnonsense\nEND-ISO-10303-21;",
            "cannot be read",
            whole.replaceFirst("(?s)DATA;.*ENDSEC", "DATA;\n#1 = DOCUMENT_TYPE('');\nENDSEC"),
            "no part with faces")
        .forEach(
            (content, cause) -> {
              Failure failure = worker.failure(worker.readJob("a.step", content.getBytes(UTF_8)));
              assertThat(failure.code()).isEqualTo(ErrorCode.UNREADABLE_FILE);
              assertThat(failure.detail()).contains("a.step", cause);
            });
  }

  private Part part(String name, String group, String shape, Rgba color) {
    return new Part(
        name, GroupPath.parse(group), worker.geometry(shape), new Appearance(color, 0.5, 0, null));
  }

  private String cube() {
    return step(List.of(part("cube", "", "box(1, 1, 1)", AMBER)));
  }

  private String step(List<Part> parts) {
    return new String(worker.write(FileFormat.STEP, parts), UTF_8);
  }

  private ReadParts.Result read(String file) {
    return worker.run(worker.readJob("trip.step", file.getBytes(UTF_8)));
  }

  private static String entity(String file, String reference) {
    int start = file.indexOf(reference + " = ") + reference.length() + " = ".length();
    return file.substring(start, file.indexOf(';', start));
  }

  /** The entity that another refers to in a place. */
  private static String reference(String file, String from, int place) {
    return Pattern.compile("#\\d+")
        .matcher(entity(file, from))
        .results()
        .toList()
        .get(place)
        .group();
  }

  private static List<String> described(List<Part> parts) {
    return parts.stream()
        .map(
            part ->
                List.of(
                        part.group(),
                        part.name(),
                        part.appearance(),
                        Arrays.stream(part.geometry().bounds().max().toArray())
                            .mapToLong(x -> Math.round(x * 1e4))
                            .boxed()
                            .toList())
                    .toString())
        .toList();
  }
}
