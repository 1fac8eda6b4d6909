/** Names, descriptions, groups and animations. */
@NullMarked
package io.scenelog.scene.authoring;

import org.jspecify.annotations.NullMarked;
