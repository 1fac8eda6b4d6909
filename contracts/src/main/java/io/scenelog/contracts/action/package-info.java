/** The action catalog, and the tools of the action service. */
@NullMarked
package io.scenelog.contracts.action;

import org.jspecify.annotations.NullMarked;
