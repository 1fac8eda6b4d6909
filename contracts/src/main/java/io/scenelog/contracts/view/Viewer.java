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
    String reason) {}
