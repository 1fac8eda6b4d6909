package io.scenelog.contracts.view;

/**
 * An open page, and what it has said of its view's revisions.
 *
 * @param leaseEnd when it no longer counts unless its gateway has renewed it, in epoch milliseconds
 * @param applied the last revision that it drew
 * @param failed the last revision that it could not draw
 * @param reason why it could not
 */
public record Viewer(
    String id,
    String actor,
    ViewName view,
    long leaseEnd,
    long applied,
    long failed,
    String reason) {
  Viewer renewed(String by, long until) {
    return new Viewer(id, by, view, until, applied, failed, reason);
  }

  Viewer havingDrawn(long revision) {
    return new Viewer(id, actor, view, leaseEnd, Math.max(revision, applied), failed, reason);
  }

  Viewer havingFailed(long revision, String why) {
    return new Viewer(id, actor, view, leaseEnd, applied, Math.max(revision, failed), why);
  }
}
