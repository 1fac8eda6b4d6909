package io.scenelog.contracts.view;

import io.scenelog.contracts.manifest.Animation;

/**
 * Where a view is in an animation. A stopped one moves nothing; one that has run to its end holds
 * its last pose.
 *
 * @param position seconds into it at the time {@code since}
 * @param since epoch milliseconds
 */
public record Playback(String name, State state, double position, long since) {
  /** What was last asked of it. */
  public enum State {
    PLAYING,
    PAUSED,
    STOPPED
  }

  /** Seconds into the animation at a time in epoch milliseconds. */
  public double positionAt(long time, Animation animation) {
    double played = position + (state == State.PLAYING ? Math.max(0, time - since) / 1000.0 : 0);
    return animation.loop() && animation.duration() > 0
        ? played % animation.duration()
        : Math.min(played, animation.duration());
  }
}
