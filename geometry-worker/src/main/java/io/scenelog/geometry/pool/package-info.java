/**
 * Supervises the child processes that run jobs. This is all of the module that the server loads.
 */
@NullMarked
package io.scenelog.geometry.pool;

import org.jspecify.annotations.NullMarked;
