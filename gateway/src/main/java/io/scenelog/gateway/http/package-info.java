/** The HTTP transport: who may connect, the API's routes, and problems as JSON. */
@NullMarked
package io.scenelog.gateway.http;

import org.jspecify.annotations.NullMarked;
