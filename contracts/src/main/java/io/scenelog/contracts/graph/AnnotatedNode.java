package io.scenelog.contracts.graph;

/** A node and all that is written on it. */
public record AnnotatedNode(NodeId node, Attributes attributes) {}
