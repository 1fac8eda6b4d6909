/** glTF and GLB files, which are in metres with Y up and linear colours. */
@NullMarked
package io.scenelog.geometry.gltf;

import org.jspecify.annotations.NullMarked;
