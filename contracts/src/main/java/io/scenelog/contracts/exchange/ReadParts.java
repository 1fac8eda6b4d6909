package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.job.Job;
import java.util.List;

/** Reads a file into parts, and stores their shapes durably. A file with no parts is a failure. */
public record ReadParts(InputFile input, FileFormat format) implements Job<ReadParts.Result> {
  /**
   * The file's content.
   *
   * @param root the name of its top assembly, or else one made from the file's
   * @param parts with groups that are relative to the root
   */
  public record Result(String root, List<Part> parts, List<String> warnings) {}
}
