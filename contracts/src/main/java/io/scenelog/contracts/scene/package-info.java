/** The tools that read and reshape the manifest. */
@NullMarked
package io.scenelog.contracts.scene;

import org.jspecify.annotations.NullMarked;
