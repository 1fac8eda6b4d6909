/** Makes the built program into an archive that runs without the toolchain. */
@NullMarked
package io.scenelog.packaging;

import org.jspecify.annotations.NullMarked;
