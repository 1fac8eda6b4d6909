/** What a tool's declaration means for JSON: its schemas, and the checks on what users send. */
@NullMarked
package io.scenelog.contracts.schema;

import org.jspecify.annotations.NullMarked;
