/** What the writers of mesh files share. */
@NullMarked
package io.scenelog.geometry.meshfile;

import org.jspecify.annotations.NullMarked;
