package io.scenelog.contracts.manifest;

import io.scenelog.contracts.space.Placement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The content of an animation's blob, as JSON. Each track moves its bodies, in the scene's
 * coordinates, from where the manifest has them. A body in several tracks takes them in order.
 */
public record Motion(List<Track> tracks) {
  /** Before its first keyframe and after its last, a track holds that pose. */
  public record Track(List<BodyKey> bodies, List<Keyframe> keyframes) {
    public Placement at(double seconds) {
      Keyframe before = keyframes.getFirst();
      for (Keyframe next : keyframes) {
        if (next.time() > seconds) {
          return seconds <= before.time() ? before.pose() : before.towards(next, seconds);
        }
        before = next;
      }
      return before.pose();
    }
  }

  public double duration() {
    return tracks.stream().mapToDouble(track -> track.keyframes().getLast().time()).max().orElse(0);
  }

  /** The motion of each moving body at one moment. */
  public Map<BodyKey, Placement> at(double seconds) {
    var poses = new HashMap<BodyKey, Placement>();
    for (Track track : tracks) {
      Placement pose = track.at(seconds);
      track.bodies().forEach(body -> poses.merge(body, pose, Placement::then));
    }
    return poses;
  }
}
