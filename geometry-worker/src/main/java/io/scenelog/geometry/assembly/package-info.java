/** The tree of products that files hold, and its way to and from a scene's flat list of parts. */
@NullMarked
package io.scenelog.geometry.assembly;

import org.jspecify.annotations.NullMarked;
