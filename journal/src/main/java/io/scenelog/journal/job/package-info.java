/** Jobs over Kafka: sending them, caching their results, and taking them in a worker. */
@NullMarked
package io.scenelog.journal.job;

import org.jspecify.annotations.NullMarked;
