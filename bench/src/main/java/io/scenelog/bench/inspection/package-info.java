/** Previews and checks of clearance, beside VTK and CadQuery. */
@NullMarked
package io.scenelog.bench.inspection;

import org.jspecify.annotations.NullMarked;
