/** Content by its hash: durable blobs, and a capped cache of what can be computed again. */
@NullMarked
package io.scenelog.journal.blob;

import org.jspecify.annotations.NullMarked;
