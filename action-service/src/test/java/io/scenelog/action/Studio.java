package io.scenelog.action;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.scenelog.action.grounding.Lexicon;
import io.scenelog.action.operation.Indexes;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.action.RunActions;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.PartNote;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.view.Viewpoint;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * One scene in memory: manifest events go in, and the service's decisions are folded as they come.
 */
public final class Studio {
  private static final SceneName NAME = new SceneName("studio");
  private static final BlobHash BLOB = BlobHash.of(new byte[0]);

  private final Indexes indexes = new Indexes();
  private final ActionService service = new ActionService(indexes);
  private final CallId maker = CallId.next();
  private Manifest manifest = Manifest.EMPTY;
  private Views views = Views.NONE;
  private int made;
  private long time = 1_000_000;

  /** Adds 10 mm cubes, 20 mm apart along X, each given as "id", "id=name" or "id=name@path". */
  public Studio add(String... parts) {
    for (String part : parts) {
      String[] fields = part.split("[=@]", -1);
      var corner = new Vec3(20 * made, 0, 0);
      edit(
          new ManifestEvent.BodyStored(
              new Body(
                  BodyKey.of(maker, made++),
                  new BodyId(fields[0]),
                  fields[Math.min(1, fields.length - 1)],
                  GroupPath.parse(fields.length > 2 ? fields[2] : ""),
                  new Geometry(
                      new Shape(BLOB, BodyKind.SOLID),
                      Placement.translation(corner),
                      new Bounds(corner, corner.plus(new Vec3(10, 10, 10)))),
                  Appearance.DEFAULT,
                  "test",
                  0)));
    }
    return this;
  }

  public Studio group(String name, String... ids) {
    return store(new Group(name, List.of(), Arrays.stream(ids).map(this::key).toList(), ""));
  }

  public Studio alias(String id, String... aliases) {
    return store(new PartNote(key(id), List.of(aliases), ""));
  }

  public Studio animation(String name, double seconds, boolean loop) {
    return store(new Animation(name, seconds, loop, BLOB));
  }

  public void edit(ManifestEvent event) {
    Manifest before = manifest;
    manifest = before.apply(event);
    indexes.follow(Difference.by(List.of(event), before, manifest));
  }

  public BodyKey key(String id) {
    return manifest.require(new BodyId(id)).key();
  }

  public void pass(Duration duration) {
    time += duration.toMillis();
  }

  /** Goes on from the state as a checkpoint would store it. */
  public void reload() {
    views = Json.read(Json.bytes(views), Views.class);
  }

  public Manifest manifest() {
    return manifest;
  }

  public Views views() {
    return views;
  }

  public Lexicon lexicon() {
    return indexes.lexicon(manifest);
  }

  /** What the service would do, with nothing applied. */
  public Decision<?> decide(Arguments<?> arguments) {
    var call =
        new Call(
            CallId.next(),
            NAME,
            "ana",
            Catalog.of(arguments).name(),
            Json.tree(arguments),
            null,
            null,
            time,
            time,
            "");
    var scene = new Scene(NAME, Map.of(Owner.SCENE, manifest, Owner.ACTION, views));
    return service.decide(scene, call, arguments);
  }

  @SuppressWarnings("unchecked") // A tool's decision gives the result that its arguments declare.
  public <R> R call(Arguments<R> arguments) {
    var done = (Decision.Done<R>) decide(arguments);
    for (Event event : done.events()) {
      views = service.apply(views, Json.read(Json.bytes(event), Event.class));
    }
    return done.result();
  }

  public RunActions.Result run(Step... steps) {
    return call(new RunActions(List.of(steps), null, null));
  }

  /** Runs one action, and gives its targets' ids. */
  public List<String> run(Action action, String... targets) {
    return ids(run(Step.of(action, targets)).operations().getFirst().targets());
  }

  public Failure refusal(Step... steps) {
    return catchThrowableOfType(Refusal.class, () -> run(steps)).failure();
  }

  public GetView.Result view() {
    return call(new GetView(null, null));
  }

  public static List<String> ids(Collection<BodyId> ids) {
    return ids.stream().map(BodyId::value).toList();
  }

  public static Step with(Action action, Params params, String... targets) {
    return new Step(action, List.of(targets), null, null, params);
  }

  public static Params seenFrom(Viewpoint side) {
    return new Params(side, null, null, null, null, null, null, null, null, null);
  }

  public static Params moving(Params.Direction way, Params.Magnitude size, Double degrees) {
    return new Params(null, null, null, null, null, way, size, degrees, null, null);
  }

  public static Step valued(Action action, String value, String... targets) {
    return new Step(action, List.of(targets), null, value, null);
  }

  private Studio store(Item item) {
    edit(new ManifestEvent.ItemStored(item));
    return this;
  }
}
