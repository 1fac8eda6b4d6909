/** The clients, and what they were told. */
@NullMarked
package io.scenelog.chaos.agent;

import org.jspecify.annotations.NullMarked;
