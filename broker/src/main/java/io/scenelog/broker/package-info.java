/** The one-node Kafka cluster that a single server keeps in its own process. */
@NullMarked
package io.scenelog.broker;

import org.jspecify.annotations.NullMarked;
