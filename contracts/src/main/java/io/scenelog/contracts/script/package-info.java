/** Modelling by script: the tools, and the job that runs one. */
@NullMarked
package io.scenelog.contracts.script;

import org.jspecify.annotations.NullMarked;
