/** The manifest: a scene's bodies and all that is authored about them, as an immutable value. */
@NullMarked
package io.scenelog.contracts.manifest;

import org.jspecify.annotations.NullMarked;
