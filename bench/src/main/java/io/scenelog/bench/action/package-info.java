/** Actions in a large scene, beside the plainest edit. */
@NullMarked
package io.scenelog.bench.action;

import org.jspecify.annotations.NullMarked;
