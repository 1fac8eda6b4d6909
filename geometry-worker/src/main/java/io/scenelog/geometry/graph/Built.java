package io.scenelog.geometry.graph;

import io.scenelog.geometry.shape.ShapeData;

/**
 * A node's shape, in its own coordinates.
 *
 * @param valid false only if the recipe starts from a faulty shape
 */
public record Built(ShapeData data, boolean valid) {}
