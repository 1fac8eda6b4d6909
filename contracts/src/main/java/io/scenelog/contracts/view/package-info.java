/** A view's state and events, and the poses that viewers and previews must work out alike. */
@NullMarked
package io.scenelog.contracts.view;

import org.jspecify.annotations.NullMarked;
