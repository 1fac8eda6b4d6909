/** Scripts over HTTP, beside CadQuery making the same calls. */
@NullMarked
package io.scenelog.bench.modelling;

import org.jspecify.annotations.NullMarked;
