package io.scenelog.action.ask;

import io.scenelog.action.grounding.Grounding;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.manifest.Body;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a request has spoken of so far, which is what its pronouns mean. */
final class Mentions {
  private final Grounding grounding;
  private final Supplier<List<Body>> selection;
  private final Set<Body> all = new LinkedHashSet<>();
  private List<Body> last = List.of();

  Mentions(Grounding grounding, Supplier<List<Body>> selection) {
    this.grounding = grounding;
    this.selection = selection;
  }

  boolean isEmpty() {
    return last.isEmpty();
  }

  /** Notes a clause's bodies. "Everything" singles nothing out, so "the rest" does not go by it. */
  void add(List<Body> bodies, boolean singledOut) {
    last = bodies.isEmpty() ? last : bodies;
    if (singledOut) {
      all.addAll(bodies);
    }
  }

  /** The bodies of some referents less those of others, or the {@code ungrounded} refusal. */
  List<Body> resolve(List<Referent> targets, List<Referent> except) {
    if (targets.isEmpty()) {
      return List.of();
    }
    Referent.Kind pronoun =
        Stream.concat(targets.stream(), except.stream())
            .map(Referent::kind)
            .filter(kind -> kind != Referent.Kind.NAME && kind != Referent.Kind.EVERYTHING)
            .findFirst()
            .orElse(Referent.Kind.NAME);
    var step = new Step(Action.SELECT, words(targets), words(except), null, null);
    Grounding speaking =
        pronoun == Referent.Kind.NAME ? grounding : grounding.speakingOf(meaning(pronoun));
    return speaking.resolve(List.of(step)).getFirst();
  }

  /** With nothing named yet, every pronoun goes by the selection. One part is not "them". */
  private List<Body> meaning(Referent.Kind pronoun) {
    if (pronoun == Referent.Kind.SELECTION || last.isEmpty()) {
      return selection.get();
    }
    boolean several =
        pronoun == Referent.Kind.REST || (pronoun == Referent.Kind.THEM && last.size() == 1);
    return several && !all.isEmpty() ? List.copyOf(all) : last;
  }

  private static List<String> words(List<Referent> referents) {
    return referents.stream().map(Referent::words).toList();
  }
}
