/** The everyday commands, one to a file. */
@NullMarked
package io.scenelog.app.command;

import org.jspecify.annotations.NullMarked;
