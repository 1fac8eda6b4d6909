/**
 * Runs users' JavaScript in a sandbox. Each {@code *Api} class declares one part of what a script
 * can call.
 */
@NullMarked
package io.scenelog.geometry.script;

import org.jspecify.annotations.NullMarked;
