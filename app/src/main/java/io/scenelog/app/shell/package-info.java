/** What all commands share: exit codes, and where things are on this machine. */
@NullMarked
package io.scenelog.app.shell;

import org.jspecify.annotations.NullMarked;
