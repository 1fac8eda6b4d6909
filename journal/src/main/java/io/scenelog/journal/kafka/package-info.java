/** The Kafka clients and topics under the journal. */
@NullMarked
package io.scenelog.journal.kafka;

import org.jspecify.annotations.NullMarked;
