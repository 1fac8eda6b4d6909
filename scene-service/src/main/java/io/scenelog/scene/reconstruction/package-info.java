/** Taking a reconstructed solid into the manifest. */
@NullMarked
package io.scenelog.scene.reconstruction;

import org.jspecify.annotations.NullMarked;
