/** The audit trail: every call, found by actor, tool or body. */
@NullMarked
package io.scenelog.scene.audit;

import org.jspecify.annotations.NullMarked;
