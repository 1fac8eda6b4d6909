/** Running a script, and taking what it made into the manifest. */
@NullMarked
package io.scenelog.scene.script;

import org.jspecify.annotations.NullMarked;
