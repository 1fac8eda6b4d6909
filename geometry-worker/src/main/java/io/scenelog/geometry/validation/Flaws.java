package io.scenelog.geometry.validation;

import io.scenelog.contracts.inspection.FindFlaws;
import io.scenelog.contracts.inspection.FindFlaws.Flaw;
import io.scenelog.contracts.selection.Element;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Faults;
import io.scenelog.geometry.shape.Gauge;
import io.scenelog.geometry.shape.Moments;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks shapes of every kind. */
public final class Flaws {
  private static final int ELEMENTS_NAMED = 5;

  private Flaws() {}

  public static FindFlaws.Result find(FindFlaws job, Workbench bench) {
    return new FindFlaws.Result(
        job.shapes().parallelStream().map(shape -> of(bench.load(shape), bench)).toList());
  }

  private static List<Flaw> of(ShapeData data, Workbench bench) {
    bench.cancellation().check();
    return data.isMesh() ? MeshFlaws.of(bench.tessellator().of(data)) : ofBrep(data, bench.gauge());
  }

  private static List<Flaw> ofBrep(ShapeData data, Gauge gauge) {
    var flaws = new ArrayList<Flaw>();
    data.inspect(Faults::of).stream()
        .collect(
            Collectors.groupingBy(
                fault -> words(fault.status()), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (words, faults) -> {
              List<Element> elements =
                  faults.stream()
                      .map(Faults.Fault::element)
                      .filter(Objects::nonNull)
                      .distinct()
                      .toList();
              String often = elements.size() > 1 ? " (" + elements.size() + " times)" : "";
              flaws.add(
                  new Flaw(
                      words + often, true, elements.stream().limit(ELEMENTS_NAMED).toList(), null));
            });
    Optional<Moments> volume = gauge.volume(data);
    if (volume.isEmpty()) {
      flaws.add(new Flaw("It is an open surface, so it has no volume", false, List.of(), null));
    } else if (volume.get().amount() <= 0) {
      flaws.add(new Flaw("The solid is inside out, or encloses nothing", true, List.of(), null));
    }
    int solids = gauge.counts(data).solid();
    if (solids > 1) {
      flaws.add(new Flaw("It is made of " + solids + " separate solids", false, List.of(), null));
    }
    return flaws;
  }

  private static String words(String status) {
    return switch (status) {
      case "InvalidPointOnCurve", "InvalidPointOnCurveOnSurface", "InvalidPointOnSurface" ->
          "A vertex lies off its edge or face";
      case "No3DCurve",
          "Multiple3DCurve",
          "Invalid3DCurve",
          "InvalidRange",
          "InvalidDegeneratedFlag" ->
          "An edge has no usable curve";
      case "NoCurveOnSurface",
          "InvalidCurveOnSurface",
          "InvalidCurveOnClosedSurface",
          "InvalidSameRangeFlag",
          "InvalidSameParameterFlag" ->
          "An edge does not lie on its face";
      case "FreeEdge", "NotClosed" -> "A face's outline or the solid's skin has a gap";
      case "InvalidMultiConnexity" -> "More than two faces meet at one edge";
      case "EmptyWire", "RedundantEdge", "InvalidWire", "RedundantWire" ->
          "A face's outline is empty or doubled";
      case "SelfIntersectingWire" -> "A face's outline crosses itself";
      case "IntersectingWires", "InvalidImbricationOfWires" ->
          "A hole in a face crosses another outline, or lies outside the face";
      case "NoSurface" -> "A face has no surface";
      case "EmptyShell", "RedundantFace" -> "The solid's skin is empty, or has a face twice";
      case "InvalidImbricationOfShells", "EnclosedRegion", "SubshapeNotInShape" ->
          "A cavity lies outside its solid, or one solid inside another";
      case "UnorientableShape", "BadOrientation", "BadOrientationOfSubshape" ->
          "A face has no clear inside, or is turned the wrong way";
      case "NotConnected" -> "Edges or faces that should be joined are not";
      case "InvalidToleranceValue" ->
          "A face is less exact than its edges, or an edge than its vertices";
      default -> "The geometry kernel could not check it (" + status + ")";
    };
  }
}
