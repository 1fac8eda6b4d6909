package io.scenelog.geometry.selection;

import io.scenelog.contracts.selection.Feature;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** A rule that picks among elements, and keeps their order. */
public interface Selector {
  List<Feature> among(List<Feature> features);

  /** Reads CadQuery's notation. */
  static Selector parse(String text) {
    return new SelectorText(text).read();
  }

  static Selector where(Predicate<Feature> test) {
    return features -> features.stream().filter(test).toList();
  }

  /** Applies both rules to all the elements, and keeps each by whether they picked it. */
  default Selector joined(Selector other, BiPredicate<Boolean, Boolean> keep) {
    return features -> {
      Set<Feature> mine = Set.copyOf(among(features));
      Set<Feature> theirs = Set.copyOf(other.among(features));
      return where(each -> keep.test(mine.contains(each), theirs.contains(each))).among(features);
    };
  }

  default Selector negated() {
    return joined(where(_ -> true), (picked, _) -> !picked);
  }
}
