/** The steps of a recipe beyond primitives and booleans: profiles, sweeps and features. */
@NullMarked
package io.scenelog.geometry.modelling;

import org.jspecify.annotations.NullMarked;
