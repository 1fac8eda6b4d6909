/**
 * The jobs of a reconstruction session, and the blob in which it keeps its regions between them.
 */
@NullMarked
package io.scenelog.geometry.reconstruction.session;

import org.jspecify.annotations.NullMarked;
