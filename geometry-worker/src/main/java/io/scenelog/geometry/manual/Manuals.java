package io.scenelog.geometry.manual;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.document.DocumentFormat;
import io.scenelog.contracts.document.DocumentText;
import io.scenelog.contracts.document.DocumentText.Passage;
import io.scenelog.contracts.document.ReadDocument;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.input.XmlStreamReader;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;

/** The job that reads a document. */
public final class Manuals {
  /** What a decoder leaves for bytes that are not in its encoding, and what no text holds. */
  private static final Pattern NOT_TEXT = Pattern.compile("[\\uFFFD\\x00]");

  private Manuals() {}

  public static ReadDocument.Result read(ReadDocument job, Blobs blobs) {
    Path file = blobs.file(job.file().blob());
    String name = Excerpt.of(job.file().name());
    var passages = new Passages();
    var warnings = new ArrayList<String>();
    try {
      switch (job.format()) {
        case PDF -> warnings.addAll(PdfPages.read(file, name, passages));
        case HTML -> new HtmlBlocks(passages).read(Jsoup.parse(file, null));
        case MARKDOWN -> new HtmlBlocks(passages).read(Jsoup.parse(html(text(file, name))));
        case TEXT -> new PlainBlocks(passages).read(text(file, name));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (StackOverflowError e) {
      // The libraries recurse into nested blocks and objects, and take no limit on their depth.
      throw new Refusal(
          ErrorCode.UNREADABLE_FILE,
          "'%s' is nested too deeply to be read. Save it as plain text.",
          name);
    }
    List<Passage> all = passages.all();
    if (all.isEmpty()) {
      throw new Refusal(
          ErrorCode.UNREADABLE_FILE, "'%s' has no text, so there is nothing to attach.", name);
    }
    all.forEach(passage -> requireText(passage.text(), name, job.format()));
    return new ReadDocument.Result(
        blobs.put(Json.bytes(new DocumentText(all)), Blobs.Keep.FOR_EVER),
        all.size(),
        passages.characters(),
        warnings);
  }

  private static String text(Path file, String name) throws IOException {
    Passages.checkLength(Files.size(file) / Integer.BYTES);
    byte[] content = Files.readAllBytes(file);
    try (var reader = XmlStreamReader.builder().setByteArray(content).get()) {
      String text = reader.readAllAsString().replace('\u00A0', ' ');
      requireText(text, name, DocumentFormat.TEXT);
      return text;
    } catch (IOException undecodable) {
      throw notText(name);
    }
  }

  /** A PDF has no one encoding, so a glyph that cannot be read says nothing of the rest. */
  private static void requireText(String text, String name, DocumentFormat format) {
    if (format != DocumentFormat.PDF && NOT_TEXT.matcher(text).find()) {
      throw notText(name);
    }
  }

  private static Refusal notText(String name) {
    return new Refusal(
        ErrorCode.UNREADABLE_FILE,
        "'%s' has bytes that are not text in a known encoding. Save it as UTF-8, and attach it again.",
        name);
  }

  private static String html(String markdown) {
    List<Extension> tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(markdown));
  }
}
