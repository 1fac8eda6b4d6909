/** The surfaces under a rebuilt solid's faces, with the parameters that OCCT gives them. */
@NullMarked
package io.scenelog.geometry.reconstruction.solid.chart;

import org.jspecify.annotations.NullMarked;
