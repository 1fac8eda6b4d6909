package io.scenelog.geometry.script;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.geometry.graph.LazyShape;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Elements of a shape, which a script sees as an array with a few methods more. */
record Picked(LazyShape shape, ElementKind kind, List<Feature> features) {
  Set<Integer> indices() {
    return features.stream().map(Feature::index).collect(Collectors.toCollection(TreeSet::new));
  }
}
