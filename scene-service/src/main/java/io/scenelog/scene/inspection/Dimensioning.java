package io.scenelog.scene.inspection;

import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.annotation.Drawings;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.inspection.AddDimension;
import io.scenelog.contracts.inspection.DescribeElements;
import io.scenelog.contracts.inspection.FindNearest;
import io.scenelog.contracts.manifest.Anchor;
import io.scenelog.contracts.manifest.Annotation;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.selection.CurveType;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.Target;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import io.scenelog.scene.selection.Selections;
import io.scenelog.scene.selection.Selections.Selected;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Works out what a user means by a dimension's anchors, and stores that. */
public final class Dimensioning {
  private final AddDimension call;

  private Dimensioning(AddDimension call) {
    this.call = call;
  }

  public static Decision<AddDimension.Result> decide(Manifest scene, AddDimension call) {
    List<Target> elements =
        call.anchors().stream()
            .map(AddDimension.Spot::id)
            .filter(Objects::nonNull)
            .map(id -> Selections.resolve(scene, id).target())
            .filter(target -> target.element() != null)
            .toList();
    var dimensioning = new Dimensioning(call);
    return elements.isEmpty()
        ? dimensioning.plan(scene, dimensioning.grips(scene, List.of()))
        : Decision.run(
            new DescribeElements(elements),
            (now, described) ->
                dimensioning.plan(now.manifest(), dimensioning.grips(scene, described.features())));
  }

  private List<Grip> grips(Manifest scene, List<Feature> features) {
    Iterator<Feature> next = features.iterator();
    var grips = new ArrayList<Grip>();
    for (AddDimension.Spot spot : call.anchors()) {
      String id = spot.id();
      if (id == null) {
        grips.add(new Grip.Point(Objects.requireNonNull(spot.point())));
      } else {
        Selected selected = Selections.resolve(scene, id);
        grips.add(
            selected.element() == null
                ? new Grip.Whole(selected)
                : new Grip.Part(selected, next.next()));
      }
    }
    return grips;
  }

  private Decision<AddDimension.Result> plan(Manifest now, List<Grip> grips) {
    return switch (call.kind()) {
      case LINEAR -> grips.size() == 1 ? edge(now, grips.getFirst()) : length(now, grips);
      case ANGULAR -> angle(now, grips);
      case RADIAL -> radius(now, grips);
    };
  }

  private Decision<AddDimension.Result> edge(Manifest now, Grip grip) {
    if (!(grip instanceof Grip.Part part) || part.feature().curveType() != CurveType.LINE) {
      throw new Refusal(
          ErrorCode.INVALID_ARGUMENT,
          "A linear dimension with one anchor needs a straight edge. Give two anchors, or use show_bounding_box for a body's size.");
    }
    Vec3 half = part.axis().orElseThrow().direction().times(part.feature().size() / 2);
    Vec3 middle = part.feature().centroid();
    return store(
        now,
        new Annotation.Length(part.at(middle.minus(half)), part.at(middle.plus(half))),
        "the length of the edge");
  }

  private Decision<AddDimension.Result> length(Manifest now, List<Grip> grips) {
    Refusal.check(grips.size() == 2, "A linear dimension takes two anchors, or one straight edge.");
    List<Anchor> places = grips.stream().flatMap(grip -> grip.place().stream()).toList();
    if (places.size() == 2
        && inScene(grips.getFirst(), places.getFirst())
            .parallelTo(inScene(grips.getLast(), places.getLast()))) {
      return store(
          now,
          new Annotation.Length(places.getFirst(), places.getLast()),
          "from " + word(places.getFirst()) + " to " + word(places.getLast()));
    }
    List<Selected> ends = grips.stream().flatMap(grip -> grip.onBody().stream()).toList();
    Refusal.check(
        ends.size() == 2,
        "A point can be measured to a point, a vertex, or a flat, straight or round face or edge. Select one with select_topology.");
    Body from = ends.getFirst().body();
    Body to = ends.getLast().body();
    Placement pose = to.geometry().placement().then(from.geometry().placement().inverse());
    return Decision.run(
        new FindNearest(ends.getFirst().target(), ends.getLast().target()),
        (later, gap) ->
            store(
                later.manifest(),
                new Annotation.Gap(
                    Anchor.on(from, Datum.point(gap.from())),
                    Anchor.on(to, Datum.point(gap.to())),
                    pose),
                "between the nearest points"));
  }

  private Decision<AddDimension.Result> angle(Manifest now, List<Grip> grips) {
    List<Anchor> anchors =
        grips.size() == 3
            ? points(grips)
            : grips.stream().flatMap(grip -> grip.heading().stream()).toList();
    Refusal.check(
        grips.size() > 1 && anchors.size() == grips.size(),
        "An angular dimension takes two flat faces, straight edges or round ones' axes, or else three points or vertices.");
    if (grips.size() == 2) {
      return store(
          now,
          new Annotation.Angle(anchors),
          "between " + word(anchors.getFirst()) + " and " + word(anchors.getLast()));
    }
    Vec3 corner = inScene(grips.get(1), anchors.get(1)).point();
    Refusal.check(
        Stream.of(0, 2)
            .allMatch(
                end ->
                    inScene(grips.get(end), anchors.get(end)).point().distance(corner)
                        > Grip.ON_AXIS),
        "An angle's ends must lie apart from its corner, which is the second anchor.");
    return store(now, new Annotation.Angle(anchors), "at the second point");
  }

  private Decision<AddDimension.Result> radius(Manifest now, List<Grip> grips) {
    List<Anchor> anchors =
        grips.size() == 1 && grips.getFirst() instanceof Grip.Part part
            ? part.spoke()
                .map(spoke -> List.of(part.at(spoke.from()), part.at(spoke.to())))
                .orElse(List.of())
            : points(grips);
    Refusal.check(
        grips.size() < 3 && anchors.size() == 2,
        "A radial dimension takes a circular edge or a cylindrical, conical or spherical face from select_topology, or a centre and a point on the rim.");
    boolean diameter = Objects.requireNonNullElse(call.diameter(), false);
    return store(
        now,
        new Annotation.Radius(anchors.getFirst(), anchors.getLast(), diameter),
        diameter ? "the diameter" : "the radius");
  }

  private Decision<AddDimension.Result> store(
      Manifest now, Annotation.Subject subject, String measured) {
    String id =
        call.id() != null ? call.id() : Annotating.freeId(now, "dim-" + (now.version() + 1));
    var annotation = new Annotation(id, subject, call.label());
    double value =
        Drawings.of(now, annotation)
            .map(Drawing::value)
            .orElseThrow(
                () ->
                    new Refusal(
                        ErrorCode.CONFLICT,
                        "A body changed while it was being measured. Select again, and add the dimension anew."));
    return new Edit(now)
        .add(new ManifestEvent.ItemStored(annotation))
        .reply(new AddDimension.Result(id, value, measured));
  }

  private static List<Anchor> points(List<Grip> grips) {
    return grips.stream()
        .flatMap(grip -> grip.place().stream())
        .filter(anchor -> anchor.datum().kind() == Datum.Kind.POINT)
        .toList();
  }

  private static Datum inScene(Grip grip, Anchor anchor) {
    return anchor
        .datum()
        .moved(
            grip.onBody().map(on -> on.body().geometry().placement()).orElse(Placement.IDENTITY));
  }

  private static String word(Anchor anchor) {
    return switch (anchor.datum().kind()) {
      case POINT -> "a point or centre";
      case AXIS -> "a line or axis";
      case PLANE -> "a plane";
    };
  }
}
