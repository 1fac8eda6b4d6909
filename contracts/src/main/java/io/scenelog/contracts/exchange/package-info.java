/** Import and export: the tools, and the jobs that read and write files. */
@NullMarked
package io.scenelog.contracts.exchange;

import org.jspecify.annotations.NullMarked;
