/** What every module agrees on: the JSON dialect and the limits. */
@NullMarked
package io.scenelog.contracts;

import org.jspecify.annotations.NullMarked;
