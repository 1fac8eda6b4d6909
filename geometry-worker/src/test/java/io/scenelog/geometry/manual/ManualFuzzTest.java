package io.scenelog.geometry.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.scenelog.contracts.document.DocumentFormat;
import io.scenelog.contracts.document.ReadDocument;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever bytes a manual holds, it gives passages or a refusal. */
class ManualFuzzTest {
  private static Blobs blobs;

  @BeforeAll
  static void start(@TempDir Path folder) {
    blobs = new FolderBlobs(folder);
  }

  static Stream<byte[]> text() {
    return Stream.of(
            "BOILER 2\nIt runs at 125 °C.\n\n1.2 Care\n\nYou need:\n- a key\n- a well-\nworn rag\n---\nTorque: 2 Nm\n",
            "# Boiler\n\n| Part | Torque |\n|-|-|\n| Lid | 2 Nm |\n\nTools:\n- key\n  > rag\n\n```\na\n\nb\n```\n",
            "<meta charset=utf-8><h1>A</h1><h2>B</h2><dl><dt>a<dd>b</dl><p>You need:<ul><li>c<br>d</ul><table><tr><th>e<th>f<tr><td>g<td>h</table><pre>i</pre>",
            "<?xml version='1.0' encoding='none'?>",
            "<?xml",
            ">".repeat(10_000) + " deep",
            "<?xml version='1.0' encoding='utf-8'?>" + "Long sentence. ".repeat(60))
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest
  void text(byte[] content) {
    List.of(DocumentFormat.TEXT, DocumentFormat.MARKDOWN, DocumentFormat.HTML)
        .forEach(format -> read(content, format));
  }

  static Stream<byte[]> pdf() {
    return Stream.of(
        """
        %PDF-1.4
        1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
        2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
        3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R
        /Resources<</Font<</F<</Type/Font/Subtype/Type3/FontMatrix[.001 0 0 .001 0 0]/CharProcs<<>>/Encoding/WinAnsiEncoding>>>>>>>>endobj
        4 0 obj<</Length 42>>stream
        BT /F 9 Tf 5 50 Td (Oil the chain.) Tj ET
        endstream endobj
        trailer<</Root 1 0 R>>
        """
            .getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest
  void pdf(byte[] content) {
    read(content, DocumentFormat.PDF);
  }

  private static void read(byte[] content, DocumentFormat format) {
    var file = new StoredFile("a", blobs.put(content, Blobs.Keep.CACHED), content.length);
    try {
      assertThat(Manuals.read(new ReadDocument(file, format), blobs).passages()).isPositive();
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isIn(ErrorCode.UNREADABLE_FILE, ErrorCode.TOO_LARGE);
    }
  }
}
