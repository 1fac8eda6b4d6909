package io.scenelog.app.reference;

import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import java.util.Iterator;

/** What a shell offers where a tool's name belongs. */
public final class ToolNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Catalog.offered().stream().map(ToolSpec::name).iterator();
  }
}
