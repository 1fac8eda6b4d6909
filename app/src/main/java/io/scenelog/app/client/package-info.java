/** Calls a running server as the user, carrying the user's files there and back. */
@NullMarked
package io.scenelog.app.client;

import org.jspecify.annotations.NullMarked;
