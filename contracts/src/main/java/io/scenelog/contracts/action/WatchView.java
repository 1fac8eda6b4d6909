package io.scenelog.contracts.action;

import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.ViewName;
import java.time.Duration;

/**
 * Puts an open page on record, or renews its lease. The viewers of a gateway that is killed lapse
 * by themselves.
 *
 * @param viewer unique among connections
 */
@Tool(
    name = "watch_view",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.INTERNAL,
    doc = "Says that a viewer is watching a view.")
public record WatchView(String viewer, ViewName view)
    implements ActionTool<WatchView.Result>, OnView {
  public static final Duration LEASE = Duration.ofSeconds(60);

  /** How often a gateway calls it again. */
  public static final Duration RENEWAL = Duration.ofSeconds(25);

  public record Result() {}
}
