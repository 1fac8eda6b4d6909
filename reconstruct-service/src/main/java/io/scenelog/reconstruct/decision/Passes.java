package io.scenelog.reconstruct.decision;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.FitRegions;
import io.scenelog.contracts.graph.Graph;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.InstanceCluster;
import io.scenelog.contracts.graph.NodeId;
import io.scenelog.contracts.graph.RunPass;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Has the engine fit a graph's faces under what is written on it, and writes the fits back. */
public final class Passes {
  private static final int LISTED = 50;

  /** In tolerances: the residual from which a forced fit is worth a warning. */
  private static final double BAD_FIT = 4;

  private Passes() {}

  public static Decision<RunPass.Result> decide(Scene scene, RunPass call) {
    FitRegions job =
        job(scene.state(Graphs.class).workable(call.sessionId(), scene.manifest()), call);
    return Decision.run(
        job,
        (now, fitted) -> {
          var edit = new GraphEdit(now.state(Graphs.class), call.sessionId());
          if (!job(edit.before(), call).equals(job)) {
            throw new Refusal(
                CONFLICT,
                "The session '%s' was changed while the pass ran, so nothing was written. Run it again.",
                call.sessionId());
          }
          List<FitRegions.Fit> fits = fitted.fits();
          IntStream.range(0, fits.size())
              .forEach(
                  face -> edit.annotate(NodeId.face(face), old -> withFit(old, fits.get(face))));
          propose(edit, fitted);
          return edit.reply(fitted.regions(), summary(call.sessionId(), edit, fitted));
        });
  }

  private static FitRegions job(Graph graph, RunPass call) {
    var forced = new TreeMap<Integer, SurfaceType>();
    graph
        .faces(face -> face.rejected() && !face.settled())
        .forEach(face -> forced.put(face, SurfaceType.FREEFORM));
    graph
        .faces(_ -> true)
        .forEach(
            face ->
                graph
                    .attributes(NodeId.face(face))
                    .get(Attributes.FORCED_TYPE)
                    .ifPresent(type -> forced.put(face, type)));
    List<List<Integer>> sameSize =
        graph.clusters().values().stream()
            .filter(InstanceCluster::confirmed)
            .map(
                cluster ->
                    cluster.nodes().stream()
                        .filter(
                            node ->
                                node.kind() == ElementKind.FACE
                                    && !graph.attributes(node).rejected())
                        .map(NodeId::index)
                        .toList())
            .toList();
    return new FitRegions(
        graph.fitted(),
        graph.found(),
        forced,
        graph.faces(Attributes::settled),
        sameSize,
        call.tolerance());
  }

  /** A settled fit changes only where its type was forced. */
  private static Attributes withFit(Attributes old, FitRegions.Fit fit) {
    if (old.settled() && old.get(Attributes.SURFACE_TYPE).equals(Optional.of(fit.type()))) {
      return old;
    }
    return old.with(Attributes.SURFACE_TYPE, fit.type())
        .with(Attributes.PARAMETERS, fit.parameters())
        .with(Attributes.RESIDUAL, fit.rmsResidual())
        .with(Attributes.CONFIDENCE, fit.confidence())
        .with(
            Attributes.DECIDED_BY,
            old.get(Attributes.DECIDED_BY).orElse(Attributes.Decider.GEOMETRIC));
  }

  /**
   * Replaces the last pass's proposals. A node whose cluster was confirmed or rejected is not
   * proposed again.
   */
  private static void propose(GraphEdit edit, FitRegions.Result fitted) {
    edit.clusters().stream()
        .filter(cluster -> !cluster.decided())
        .forEach(cluster -> edit.dissolve(cluster.clusterId()));
    Set<NodeId> decided =
        edit.clusters().stream()
            .flatMap(cluster -> cluster.nodes().stream())
            .collect(Collectors.toSet());
    Set<String> taken =
        edit.clusters().stream().map(InstanceCluster::clusterId).collect(Collectors.toSet());
    for (List<Integer> congruent : fitted.congruent()) {
      List<NodeId> members =
          congruent.stream()
              .map(NodeId::face)
              .filter(node -> !decided.contains(node) && !edit.attributes(node).rejected())
              .toList();
      if (members.size() > 1) {
        int first = members.getFirst().index();
        String id = fitted.fits().get(first).type().name().toLowerCase(Locale.ROOT) + "_" + first;
        edit.store(
            new InstanceCluster(
                Stream.iterate(id, name -> name + "_")
                    .filter(name -> !taken.contains(name))
                    .findFirst()
                    .orElseThrow(),
                members,
                false,
                true));
      }
    }
  }

  private static RunPass.Result summary(
      String sessionId, GraphEdit edit, FitRegions.Result fitted) {
    var faces = new EnumMap<SurfaceType, Integer>(SurfaceType.class);
    fitted.fits().forEach(fit -> faces.merge(fit.type(), 1, Integer::sum));
    List<FitRegions.Fit> analytic =
        fitted.fits().stream().filter(fit -> fit.type() != SurfaceType.FREEFORM).toList();
    double squares =
        analytic.stream()
            .mapToDouble(fit -> fit.triangles() * fit.rmsResidual() * fit.rmsResidual())
            .sum();
    double rms =
        Math.sqrt(
            squares / Math.max(1, analytic.stream().mapToInt(FitRegions.Fit::triangles).sum()));
    int clusters =
        (int)
            edit.clusters().stream()
                .filter(cluster -> cluster.confirmed() || !cluster.decided())
                .count();
    return new RunPass.Result(
        sessionId,
        faces,
        clusters,
        fitted.fits().size() - analytic.size(),
        unfitted(fitted.fits()),
        rms,
        fitted.tolerance(),
        warnings(edit.before(), fitted));
  }

  private static List<NodeId> unfitted(List<FitRegions.Fit> fits) {
    return IntStream.range(0, fits.size())
        .boxed()
        .filter(face -> fits.get(face).type() == SurfaceType.FREEFORM)
        .sorted(Comparator.comparingInt(face -> -fits.get(face).triangles()))
        .limit(LISTED)
        .map(NodeId::face)
        .toList();
  }

  private static List<String> warnings(Graph graph, FitRegions.Result fitted) {
    return graph.faces(face -> face.get(Attributes.FORCED_TYPE).isPresent()).stream()
        .filter(face -> fitted.fits().get(face).rmsResidual() > BAD_FIT * fitted.tolerance())
        .limit(LISTED)
        .map(
            face ->
                String.format(
                    Locale.ROOT,
                    "As a %s, %s misses the mesh by %.3g mm (RMS).",
                    fitted.fits().get(face).type().name().toLowerCase(Locale.ROOT),
                    NodeId.face(face),
                    fitted.fits().get(face).rmsResidual()))
        .toList();
  }
}
