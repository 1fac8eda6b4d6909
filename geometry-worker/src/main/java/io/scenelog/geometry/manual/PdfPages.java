package io.scenelog.geometry.manual;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.Excerpt;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;

/** Reads a PDF's text a page at a time. */
final class PdfPages extends PDFTextStripper {
  private final StringWriter text = new StringWriter();
  private final Passages passages;
  private int pagesWithText;

  private PdfPages(Passages passages) {
    this.passages = passages;
    setLineSeparator("\n");
    setParagraphEnd("\n");
  }

  /** Gives its warnings. */
  static List<String> read(Path file, String name, Passages passages) {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      if (pdf.getNumberOfPages() > Limits.DOCUMENT_PAGES) {
        throw new Refusal(
            ErrorCode.TOO_LARGE,
            "'%s' has more than %,d pages, which is the limit. Split it.",
            name,
            Limits.DOCUMENT_PAGES);
      }
      var pages = new PdfPages(passages);
      pages.writeText(pdf, pages.text);
      if (pages.pagesWithText == 0) {
        throw new Refusal(
            ErrorCode.UNREADABLE_FILE,
            "'%s' has no text: its pages are scans or drawings. Run it through OCR, and attach the result.",
            name);
      }
      int blank = pdf.getNumberOfPages() - pages.pagesWithText;
      return blank == 0
          ? List.of()
          : List.of(
              "%d of its %d pages have no text, and cannot be searched."
                  .formatted(blank, pdf.getNumberOfPages()));
    } catch (InvalidPasswordException _) {
      throw new Refusal(
          ErrorCode.UNREADABLE_FILE,
          "'%s' needs a password. Save a copy without one, and attach that.",
          name);
    } catch (Refusal own) {
      throw own;
    } catch (IOException | RuntimeException e) {
      // PDFBox meets much damage with a cast or an index that fails.
      throw new Refusal(
          ErrorCode.UNREADABLE_FILE,
          "'%s' is damaged, or is not a PDF (%s). Save it again.",
          name,
          Excerpt.of(String.valueOf(e.getMessage())));
    }
  }

  /** A line that is just the page's number is no passage. */
  @Override
  protected void endPage(PDPage page) {
    String words = text.toString();
    text.getBuffer().setLength(0);
    if (words.codePoints().anyMatch(Character::isLetterOrDigit)) {
      pagesWithText++;
      passages.startPage(getCurrentPageNo());
      new PlainBlocks(passages)
          .read(words.replaceAll("(?m)^\\h*" + getCurrentPageNo() + "\\h*$", ""));
    }
  }
}
