/** What a small edit costs, beside the least that Kafka allows. */
@NullMarked
package io.scenelog.bench.call;

import org.jspecify.annotations.NullMarked;
