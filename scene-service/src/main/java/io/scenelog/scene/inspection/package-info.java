/** Turning questions about bodies into jobs. */
@NullMarked
package io.scenelog.scene.inspection;

import org.jspecify.annotations.NullMarked;
