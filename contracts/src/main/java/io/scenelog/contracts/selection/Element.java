package io.scenelog.contracts.selection;

/**
 * A face, edge or vertex of a shape.
 *
 * @param index from 0, in the order of OCCT's {@code TopExp::MapShapes}
 */
public record Element(ElementKind kind, int index) {}
