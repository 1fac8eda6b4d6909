/** The jobs that read and write files, whatever their format. */
@NullMarked
package io.scenelog.geometry.exchange;

import org.jspecify.annotations.NullMarked;
