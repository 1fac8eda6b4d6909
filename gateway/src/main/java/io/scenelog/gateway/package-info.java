/** The way in: checks who calls and with what, and hands calls to the journal. */
@NullMarked
package io.scenelog.gateway;

import org.jspecify.annotations.NullMarked;
