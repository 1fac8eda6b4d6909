package io.scenelog.geometry.manual;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.document.DocumentFormat;
import io.scenelog.contracts.document.DocumentText;
import io.scenelog.contracts.document.DocumentText.Passage;
import io.scenelog.contracts.document.ReadDocument;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualsTest {
  private static final String MARKDOWN =
      "# Boiler\n\nIt runs at\n125 °C. ![photo](a.png)\n\n| Part | Torque |\n|-|-|\n| Lid | 2 Nm |\n\nTools:\n- key\n- rag\n";

  @TempDir private Path folder;

  @Test
  void markdownIsReadIntoPassagesUnderTheirHeadings() {
    assertThat(read("a.md", MARKDOWN.getBytes(UTF_8)))
        .containsExactly(
            new Passage("It runs at 125 °C.", List.of("Boiler"), null),
            new Passage("Part: Lid | Torque: 2 Nm", List.of("Boiler"), null),
            new Passage("Tools:\nkey\nrag", List.of("Boiler"), null));
  }

  @Test
  void aFileAsWindowsSavesItReadsTheSame() {
    for (String name : List.of("A.MD", "a.txt", "a.htm")) {
      List<Passage> clean = read(name, MARKDOWN.getBytes(UTF_8));
      assertThat(read(name, ("\uFEFF" + MARKDOWN.replace("\n", "\r\n")).getBytes(UTF_8)))
          .isEqualTo(clean);
      assertThat(read(name, MARKDOWN.getBytes(UTF_16))).isEqualTo(clean);
      assertThatThrownBy(() -> read(name, MARKDOWN.getBytes(ISO_8859_1)))
          .hasMessageContaining("Save it as UTF-8");
    }
  }

  @Test
  void aLongParagraphIsCutBetweenSentencesAndLosesNothing() {
    String text = "Turn the crank until it clicks. ".repeat(200).strip();
    List<String> pieces = read("a.txt", text.getBytes(UTF_8)).stream().map(Passage::text).toList();
    assertThat(pieces).hasSizeGreaterThan(5).allMatch(piece -> piece.endsWith("clicks."));
    assertThat(String.join(" ", pieces)).isEqualTo(text);
  }

  @Test
  void aPdfsPassagesKnowTheirPages() throws IOException {
    assertThat(read("a.pdf", pdf("", "Oil the chain.", "", "Check the tyres.")))
        .containsExactly(
            new Passage("Oil the chain.", List.of(), 1),
            new Passage("Check the tyres.", List.of(), 3));
  }

  @Test
  void aPdfThatCannotBeReadSaysWhy() {
    assertThatThrownBy(() -> read("a.pdf", pdf("", ""))).hasMessageContaining("has no text");
    assertThatThrownBy(() -> read("a.pdf", pdf("secret", "Oil the chain.")))
        .hasMessageContaining("needs a password");
    assertThatThrownBy(() -> read("a.pdf", "Oil the chain.".getBytes(UTF_8)))
        .hasMessageContaining("is not a PDF");
  }

  private List<Passage> read(String name, byte[] content) {
    Blobs blobs = new FolderBlobs(folder);
    var file = new StoredFile(name, blobs.put(content, Blobs.Keep.CACHED), content.length);
    return Json.read(
            blobs.read(Manuals.read(new ReadDocument(file, DocumentFormat.of(name)), blobs).text()),
            DocumentText.class)
        .passages();
  }

  private static byte[] pdf(String password, String... pages) throws IOException {
    try (var pdf = new PDDocument();
        InputStream face =
            PDDocument.class.getResourceAsStream(
                "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
      PDType0Font font = PDType0Font.load(pdf, face);
      for (String text : pages) {
        var page = new PDPage();
        pdf.addPage(page);
        try (var content = new PDPageContentStream(pdf, page)) {
          content.beginText();
          content.setFont(font, 12);
          content.showText(text);
          content.endText();
        }
      }
      if (!password.isEmpty()) {
        pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      var bytes = new ByteArrayOutputStream();
      pdf.save(bytes);
      return bytes.toByteArray();
    }
  }
}
