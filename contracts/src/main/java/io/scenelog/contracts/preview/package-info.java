/** Pictures of a scene: the tool that asks for one, and the job that draws it. */
@NullMarked
package io.scenelog.contracts.preview;

import org.jspecify.annotations.NullMarked;
