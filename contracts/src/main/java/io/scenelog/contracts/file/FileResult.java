package io.scenelog.contracts.file;

/**
 * A result that has a {@link StoredFile} component. The gateway writes the file out, shows its path
 * under that component's name, and adds {@code url}.
 */
public interface FileResult {
  StoredFile file();
}
