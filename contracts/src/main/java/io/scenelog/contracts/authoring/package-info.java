/** The tools that name, describe and animate a scene's bodies. */
@NullMarked
package io.scenelog.contracts.authoring;

import org.jspecify.annotations.NullMarked;
