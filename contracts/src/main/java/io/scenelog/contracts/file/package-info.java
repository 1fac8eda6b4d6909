/** Content by its hash, and the files that go into and come out of tools. */
@NullMarked
package io.scenelog.contracts.file;

import org.jspecify.annotations.NullMarked;
