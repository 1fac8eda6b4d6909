/** 3MF files: ZIP archives of XML. */
@NullMarked
package io.scenelog.geometry.threemf;

import org.jspecify.annotations.NullMarked;
