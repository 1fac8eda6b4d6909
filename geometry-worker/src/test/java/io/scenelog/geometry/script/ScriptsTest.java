package io.scenelog.geometry.script;

import static io.scenelog.geometry.TestWorker.scriptJob;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptsTest {
  @TempDir Path folder;
  private TestWorker worker;

  @BeforeEach
  void start() {
    worker = new TestWorker(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      box(2, 3, 4)                                                 | 24
      cylinder(2, 3)                                               | 37.699
      sphere(3)                                                    | 113.097
      cone(3, 0, 4)                                                | 37.699
      cone(2, 2, 3)                                                | 37.699
      torus(5, 1)                                                  | 98.696
      box(2, 3, 4).scale(2)                                        | 192
      box(2, 3, 4).scale([1, 2, 3])                                | 144
      box(2, 3, 4).mirror([1, 1, 0])                               | 24
      box(2, 2, 2).cut(box(1, 1, 1), [box(1, 1, 2)])               | 6
      box(2, 2, 2).union(box(2, 2, 2).translate([1, 0, 0]))        | 12
      box(2, 2, 2).intersect(box(1, 2, 2)).intersect(box(2, 1, 2)) | 2
      """)
  void aShapeHasTheVolumeOfItsFormula(String shape, double volume) {
    assertThat(Double.parseDouble(worker.script("console.log(" + shape + ".volume())").output()))
        .isCloseTo(volume, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      rotate('Z', 90)              | [-2,1,0] | [0,2,3]
      rotate([0, 0, 1], 180, [1, 0, 0]) | [0,-2,0] | [1,0,3]
      scale(2, [1, 1, 1])          | [1,-1,-1] | [3,3,5]
      scale([2, 1, 1], [1, 0, 0])  | [1,0,0]  | [3,2,3]
      mirror([1, 0, 0], [5, 0, 0]) | [8,0,0]  | [9,2,3]
      mirror('z')                  | [1,0,-3] | [2,2,0]
      """)
  void aTransformPutsAShapeWhereItSays(String transform, String min, String max) {
    String logged =
        worker
            .script(
                "const b = box(1, 2, 3).translate([1, 0, 0])."
                    + transform
                    + ".bounds(); console.log(...[b.min, b.max].map(p => p.map(x => +x.toFixed(5))))")
            .output();
    assertThat(logged).isEqualTo(min + " " + max);
  }

  @Test
  void aScriptAddsRemovesDescribesAndLogs() {
    String code =
        """
        scene.add(box(params.size, 1, 1), {id: 'a', name: 'Víko', group: 'x/y', color: [1, 0, 0]});
        scene.add(sphere(1), {id: 'draft'});
        scene.remove('draft');
        scene.remove('old');
        scene.describe('Lid');
        console.log('size', params);
        """;
    RunScript.Result result = worker.run(new RunScript(code, Json.tree(Map.of("size", 7)), 9));
    assertThat(result.added()).hasSize(1);
    RunScript.Added body = result.added().getFirst();
    assertThat(body.name()).isEqualTo("Víko");
    assertThat(body.group()).isEqualTo(GroupPath.parse("x/y"));
    assertThat(body.style().color().toArray()).containsExactly(1, 0, 0);
    assertThat(body.volume()).isCloseTo(7, within(1e-9));
    assertThat(worker.bench().blobs().find(body.geometry().shape().blob())).isPresent();
    assertThat(result.removed()).containsExactly(new BodyId("old"));
    assertThat(result.description()).isEqualTo("Lid");
    assertThat(result.output()).isEqualTo("size {\"size\":7}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      noSuchThing()                                     | noSuchThing is not defined
      let b = (;                                        | SyntaxError
      throw new Error('no')                             | Error: no
      (function f() { f(); })()                         | call stack
      (async () => box(0, 1, 1))()                      | x must be above zero
      box(1, 1)                                         | z must be a finite number, but is missing
      sphere('3')                                       | but is "3"
      box(1, 1, 1).translate(1, 2, 3)                   | translate(vector)
      box(1, 1, 1).filet(1)                             | has no method 'filet'
      box(1, 1, 1).cut(3)                               | must be a shape
      scene.add(sphere(1))                              | with an id
      scene.add(sphere(1), {id: 'a', colour: [1,0,0]})  | has no field 'colour'
      scene.add(sphere(1), {id: 'a', color: [255,0,0]}) | from 0 to 1
      """)
  void aMistakeIsNamedWithItsLine(String mistake, String words) {
    Failure failure = worker.failure(scriptJob("const fine = box(1, 1, 1);\n" + mistake + "\n"));
    assertThat(failure.code()).isEqualTo(ErrorCode.SCRIPT_FAILED);
    assertThat(failure.detail()).contains(words);
    assertThat(failure.facts().get("line").asInt()).isEqualTo(2);
  }

  @Test
  void aScriptCanCatchAFailedOperation() {
    assertThat(
            worker
                .script(
                    "try { box(1, 1, 1).cut(sphere(9)).volume() } catch (e) { console.log(e.message) }")
                .output())
        .startsWith("cut leaves nothing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Java",
        "java",
        "Packages",
        "Polyglot",
        "Graal",
        "require",
        "load",
        "print",
        "fetch",
        "process",
        "Date",
        "Intl",
        "Temporal",
        "performance",
        "setTimeout",
        "box(1, 1, 1).getClass"
      })
  void aScriptReachesNothingOutside(String name) {
    assertThat(worker.script("console.log(typeof " + name + ")").output()).isEqualTo("undefined");
  }

  @Test
  void runsShareNothingAndRepeatTheirRandomNumbers() {
    String code = "console.log(globalThis.left, Math.random(), Math.random()); globalThis.left = 1";
    String[] first = worker.script(code).output().split(" ", -1);
    assertThat(first[1]).isNotEqualTo(first[2]);
    assertThat(worker.script(code).output().split(" ", -1)).isEqualTo(first);
  }
}
