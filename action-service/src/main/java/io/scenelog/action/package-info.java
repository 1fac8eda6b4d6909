/** The action service: views and what is done to them, publications, and answers. */
@NullMarked
package io.scenelog.action;

import org.jspecify.annotations.NullMarked;
