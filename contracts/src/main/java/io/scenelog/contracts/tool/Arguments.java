package io.scenelog.contracts.tool;

/**
 * The arguments of a tool: a record marked with {@link Tool}. A component that is not {@code
 * Nullable} is required. Rules between components go in the constructor.
 *
 * @param <R> the tool's result, by custom the record's nested {@code Result}
 */
public interface Arguments<R> {}
