/** The service that owns the manifest. Each feature below it decides its own tools. */
@NullMarked
package io.scenelog.scene;

import org.jspecify.annotations.NullMarked;
