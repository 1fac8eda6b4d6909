/** The viewer's own files. They hold nothing of any scene. */
@NullMarked
package io.scenelog.gateway.page;

import org.jspecify.annotations.NullMarked;
