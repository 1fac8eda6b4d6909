/** Making a new version of the manifest, and the edits that need no geometry. */
@NullMarked
package io.scenelog.scene.edit;

import org.jspecify.annotations.NullMarked;
