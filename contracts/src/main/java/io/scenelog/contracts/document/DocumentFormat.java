package io.scenelog.contracts.document;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.Excerpt;
import java.util.Locale;

/** The kinds of document whose text can be read. */
public enum DocumentFormat {
  PDF,
  MARKDOWN,
  HTML,
  TEXT;

  /** What a file's extension says. A file with none, such as README, is text. */
  public static DocumentFormat of(String fileName) {
    String name = fileName.substring(fileName.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    return switch (name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "txt") {
      case "pdf" -> PDF;
      case "md", "markdown" -> MARKDOWN;
      case "html", "htm", "xhtml" -> HTML;
      case "txt", "text" -> TEXT;
      default ->
          throw new Refusal(
              ErrorCode.UNREADABLE_FILE,
              "'%s' is not named as a PDF, Markdown, HTML or text file. Save it as one of those, or give its format.",
              Excerpt.of(fileName));
    };
  }
}
