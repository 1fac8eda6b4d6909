package io.scenelog.contracts.file;

import java.util.List;

/**
 * A file that a tool reads. Users give a path; the gateway puts this in its place.
 *
 * @param companions the files that it refers to and that exist, each named as the file names it
 */
public record InputFile(StoredFile file, List<StoredFile> companions) {
  public InputFile {
    companions = List.copyOf(companions);
  }
}
