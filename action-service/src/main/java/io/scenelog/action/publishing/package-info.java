/** Published links, and what their visitors may do. */
@NullMarked
package io.scenelog.action.publishing;

import org.jspecify.annotations.NullMarked;
