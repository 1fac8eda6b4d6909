/** What every job has to work with. */
@NullMarked
package io.scenelog.geometry.job;

import org.jspecify.annotations.NullMarked;
