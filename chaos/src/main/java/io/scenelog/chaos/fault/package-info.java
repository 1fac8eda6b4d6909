/** What is done to the cluster. */
@NullMarked
package io.scenelog.chaos.fault;

import org.jspecify.annotations.NullMarked;
