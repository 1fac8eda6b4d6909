package io.scenelog.gateway;

import io.scenelog.gateway.file.FileIndex;
import io.scenelog.gateway.mesh.Drawables;
import io.scenelog.gateway.publish.Links;
import io.scenelog.journal.index.Projection;
import java.util.List;

/** The indexes that a gateway needs its journal to keep. */
public final class GatewayProjections {
  private GatewayProjections() {}

  public static List<Projection> all() {
    return List.of(FileIndex::project, Drawables::project, Links::project);
  }
}
