/** The serve command: starts the broker, the roles and the gateway, and stops them in order. */
@NullMarked
package io.scenelog.app.serve;

import org.jspecify.annotations.NullMarked;
