/** Opening and reading a session, and its file. */
@NullMarked
package io.scenelog.reconstruct.session;

import org.jspecify.annotations.NullMarked;
