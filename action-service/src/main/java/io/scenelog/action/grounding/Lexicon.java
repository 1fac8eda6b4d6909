package io.scenelog.action.grounding;

import io.scenelog.action.grounding.Sense.Kind;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.PartNote;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * Every name in a manifest, by {@link Spelling#key}. Following an edit costs only what it touched.
 */
public final class Lexicon {
  private static final Lexicon EMPTY = new Lexicon(HashTreePMap.empty());

  private final PMap<String, PSet<Sense>> senses;

  private record Term(String key, Sense sense) {}

  private Lexicon(PMap<String, PSet<Sense>> senses) {
    this.senses = senses;
  }

  public static Lexicon of(Manifest scene) {
    var terms = new ArrayList<Term>();
    scene.bodies().all().forEach(body -> addTerms(body, terms));
    subAssemblies(scene.bodies().stream()).forEach(path -> addTerms(path, terms));
    scene.items().values().forEach(item -> addTerms(item, terms));
    return EMPTY.changed(List.of(), terms);
  }

  /** The lexicon of the manifest that a change leads to from this one's. */
  public Lexicon following(Difference change) {
    Manifest before = change.from();
    Manifest after = change.to();
    var gone = new ArrayList<Term>();
    var come = new ArrayList<Term>();
    var touched = new ArrayList<Body>();
    for (BodyKey key : change.bodies()) {
      if (!change.keeps(key, body -> List.of(body.id(), body.name(), body.group()))) {
        Optional<Body> was = before.bodies().find(key);
        Optional<Body> now = after.bodies().find(key);
        was.ifPresent(body -> addTerms(body, gone));
        now.ifPresent(body -> addTerms(body, come));
        was.ifPresent(touched::add);
        now.ifPresent(touched::add);
      }
    }
    for (String key : change.items()) {
      Optional.ofNullable(before.items().get(key)).ifPresent(item -> addTerms(item, gone));
      Optional.ofNullable(after.items().get(key)).ifPresent(item -> addTerms(item, come));
    }
    subAssemblies(touched.stream())
        .forEach(path -> addTerms(path, after.bodies().hasGroup(path) ? come : gone));
    return changed(gone, come);
  }

  Set<Sense> senses(String key) {
    return senses.getOrDefault(key, HashTreePSet.empty());
  }

  /** Each path that holds one of the bodies, at any depth. */
  static Set<GroupPath> subAssemblies(Stream<Body> bodies) {
    var paths = new LinkedHashSet<GroupPath>();
    bodies.forEach(
        body -> {
          GroupPath path = body.group();
          while (!path.names().isEmpty() && paths.add(path)) {
            path = new GroupPath(path.names().subList(0, path.names().size() - 1));
          }
        });
    return paths;
  }

  private Lexicon changed(List<Term> gone, List<Term> come) {
    PMap<String, PSet<Sense>> next = senses;
    for (Term term : gone) {
      PSet<Sense> left = next.getOrDefault(term.key(), HashTreePSet.empty()).minus(term.sense());
      next = left.isEmpty() ? next.minus(term.key()) : next.plus(term.key(), left);
    }
    for (Term term : come) {
      next =
          next.plus(
              term.key(), next.getOrDefault(term.key(), HashTreePSet.empty()).plus(term.sense()));
    }
    return new Lexicon(next);
  }

  private static void addTerms(Body body, List<Term> terms) {
    addTerms(body.name(), Kind.NAME, body.key().value(), terms);
    terms.add(
        new Term(Spelling.key(body.id().value()), new Sense(Kind.ID, body.key().value(), true)));
  }

  private static void addTerms(GroupPath path, List<Term> terms) {
    addTerms(path.names().getLast(), Kind.SUB_ASSEMBLY, path.toString(), terms);
  }

  private static void addTerms(Item item, List<Term> terms) {
    if (item instanceof PartNote note) {
      note.aliases().forEach(alias -> addTerms(alias, Kind.ALIAS, note.body().value(), terms));
    } else if (item instanceof Group group) {
      addTerms(group.name(), Kind.GROUP, group.name(), terms);
      group.aliases().forEach(alias -> addTerms(alias, Kind.GROUP, group.name(), terms));
    }
  }

  private static void addTerms(String name, Kind kind, String subject, List<Term> terms) {
    Spelling.eachKey(
        name, (key, whole) -> terms.add(new Term(key, new Sense(kind, subject, whole))));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Lexicon lexicon && senses.equals(lexicon.senses);
  }

  @Override
  public int hashCode() {
    return senses.hashCode();
  }
}
