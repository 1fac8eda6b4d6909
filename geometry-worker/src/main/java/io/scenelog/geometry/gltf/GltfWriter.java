package io.scenelog.geometry.gltf;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.meshfile.Faceting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Writes a node for each component. The buffer goes into the file itself, in either form. */
final class GltfWriter {
  private final BufferWriter buffer = new BufferWriter();
  private final AnimationWriter animations = new AnimationWriter(buffer);
  private final MeshWriter meshes;
  private final List<Gltf.Node> nodes = new ArrayList<>();

  GltfWriter(Faceting faceting) {
    meshes = new MeshWriter(faceting, buffer);
  }

  byte[] file(String title, List<Product.Component> roots, boolean binary) {
    var scene = new Gltf.Scene(title, roots.stream().map(this::node).toList());
    byte[] data = buffer.bytes();
    String uri =
        binary
            ? ""
            : "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(data);
    var gltf =
        new Gltf(
            new Gltf.Asset("2.0", "Scenelog"),
            List.of(),
            0,
            List.of(scene),
            nodes,
            meshes.meshes(),
            meshes.materials(),
            List.of(),
            animations.animations(),
            buffer.accessors(),
            buffer.views(),
            List.of(new Gltf.Buffer(uri, data.length)),
            List.of());
    try {
      byte[] json = Gltf.MAPPER.writeValueAsBytes(gltf);
      return binary ? Glb.bytes(json, data) : json;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int node(Product.Component component) {
    Product product = component.product();
    List<Integer> children = product.components().stream().map(this::node).toList();
    Placement placement = Conventions.placementOut(component.placement());
    nodes.add(
        new Gltf.Node(
            product.name(),
            children,
            product.shape() == null ? null : meshes.meshOf(product),
            null,
            List.of(),
            unless(Vec3.ZERO.toArray(), placement.origin().toArray()),
            unless(Quaternion.NONE.toArray(), Quaternion.of(placement).toArray()),
            List.of(),
            null));
    animations.add(nodes.size() - 1, component);
    return nodes.size() - 1;
  }

  private static List<Double> unless(double[] standard, double[] values) {
    return Arrays.equals(standard, values) ? List.of() : Arrays.stream(values).boxed().toList();
  }
}
