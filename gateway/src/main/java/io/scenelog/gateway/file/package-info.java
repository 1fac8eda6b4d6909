/** Turns users' paths into blobs and back, within the path rules. */
@NullMarked
package io.scenelog.gateway.file;

import org.jspecify.annotations.NullMarked;
