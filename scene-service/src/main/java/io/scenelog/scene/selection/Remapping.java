package io.scenelog.scene.selection;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.Fate;
import io.scenelog.contracts.selection.FollowElements;
import io.scenelog.contracts.selection.FollowElements.Reshaping;
import io.scenelog.contracts.selection.RemapSelection;
import io.scenelog.contracts.selection.RemapSelection.Remapped;
import io.scenelog.contracts.selection.SelectionId;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Lookups;
import io.scenelog.scene.version.Versions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries selection ids over the renames and edits of their bodies. */
public final class Remapping {
  private final SceneName name;
  private final Manifest scene;
  private final Lookups lookups;

  private Remapping(SceneName name, Manifest scene, Lookups lookups) {
    this.name = name;
    this.scene = scene;
    this.lookups = lookups;
  }

  public static Decision<RemapSelection.Result> decide(Scene scene, RemapSelection call) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest ->
            Decision.replyFrom(
                lookups ->
                    new Remapping(scene.name(), manifest, lookups).all(call.selectionIds())));
  }

  private RemapSelection.Result all(List<SelectionId> ids) {
    Map<SelectionId, Remapped> found =
        ids.stream()
            .distinct()
            .collect(Collectors.groupingBy(id -> List.of(id.bodyId(), id.generation())))
            .values()
            .stream()
            .flatMap(this::ofOneShape)
            .collect(Collectors.toMap(Remapped::input, remapped -> remapped));
    return new RemapSelection.Result(ids.stream().map(found::get).toList());
  }

  private Stream<Remapped> ofOneShape(List<SelectionId> ids) {
    Optional<Lineage.Retired> origin = origin(ids.getFirst());
    Body body = origin.flatMap(was -> scene.bodies().find(was.key())).orElse(null);
    if (body == null || isMesh(body.geometry()) || isMesh(origin.orElseThrow().geometry())) {
      return ids.stream().map(id -> new Remapped(id, List.of(), Fate.LOST));
    }
    Lineage.Retired was = origin.orElseThrow();
    List<Element> elements = ids.stream().map(SelectionId::element).toList();
    List<FollowElements.Heirs> heirs =
        lookups.run(new FollowElements(was.geometry(), elements, edits(was, body))).heirs();
    return IntStream.range(0, ids.size()).mapToObj(i -> remapped(ids.get(i), body, heirs.get(i)));
  }

  private Optional<Lineage.Retired> origin(SelectionId id) {
    if (id.generation() < scene.generation(id.bodyId())) {
      return Lineage.find(lookups.index(), name, id.bodyId(), id.generation());
    }
    return scene
        .bodies()
        .find(id.bodyId())
        .filter(_ -> id.generation() == scene.generation(id.bodyId()))
        .map(body -> new Lineage.Retired(body.key(), body.geometry(), scene.version() + 1));
  }

  /** The way from the old shape to the present one, without the loops that undoing makes. */
  private List<Reshaping> edits(Lineage.Retired was, Body body) {
    var way = new ArrayList<Reshaping>();
    var passed = new LinkedHashMap<>(Map.of(was.geometry().shape(), 0));
    var steps = new ArrayList<>(Lineage.since(lookups.index(), name, was, scene.version()));
    steps.add(new Reshaping(body.geometry(), body.geometry(), null));
    for (Reshaping step : steps) {
      Geometry reached = way.isEmpty() ? was.geometry() : way.getLast().to();
      Integer known = passed.get(step.to().shape());
      if (known != null) {
        way.subList(known, way.size()).clear();
        while (passed.size() > known + 1) {
          passed.pollLastEntry();
        }
      } else if (!isMesh(step.to())) {
        // A body that was removed and then restored may come back as another shape.
        boolean continues = step.from().shape().equals(reached.shape());
        way.add(continues ? step : new Reshaping(reached, step.to(), null));
        passed.put(step.to().shape(), way.size());
      }
    }
    return way;
  }

  private Remapped remapped(SelectionId id, Body body, FollowElements.Heirs heirs) {
    List<SelectionId> outputs =
        heirs.indices().stream()
            .map(index -> Selections.idOf(scene, body, new Element(id.element().kind(), index)))
            .toList();
    return new Remapped(id, outputs, heirs.fate());
  }

  private static boolean isMesh(Geometry geometry) {
    return geometry.shape().kind() == BodyKind.MESH;
  }
}
