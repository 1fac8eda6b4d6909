/** A real broker, journal and server for tests and benchmarks. */
@NullMarked
package io.scenelog.testkit;

import org.jspecify.annotations.NullMarked;
