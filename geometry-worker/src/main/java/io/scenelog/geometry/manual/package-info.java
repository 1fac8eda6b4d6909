/** Reads PDF, Markdown, HTML and text into passages. */
@NullMarked
package io.scenelog.geometry.manual;

import org.jspecify.annotations.NullMarked;
