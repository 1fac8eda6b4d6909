/** From words to bodies: whole names only, or a refusal with candidates. */
@NullMarked
package io.scenelog.action.grounding;

import org.jspecify.annotations.NullMarked;
