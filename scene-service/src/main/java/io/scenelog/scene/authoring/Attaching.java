package io.scenelog.scene.authoring;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.authoring.AttachDocument;
import io.scenelog.contracts.document.DocumentFormat;
import io.scenelog.contracts.document.ReadDocument;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.Document;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Has a worker read a document, and stores its text in the manifest. */
public final class Attaching {
  /**
   * An id comes from the title and the text, so attaching the same again, on any branch, adds
   * nothing.
   */
  private static final int ID_DIGITS = 12;

  private Attaching() {}

  public static Decision<AttachDocument.Result> decide(AttachDocument call) {
    InputFile input = call.inputPath();
    if (input != null) {
      return read(input.file(), call);
    }
    byte[] text = Objects.requireNonNull(call.text()).getBytes(StandardCharsets.UTF_8);
    return Decision.query(
        lookups -> lookups.blobs().put(text, Blobs.Keep.FOR_EVER),
        (_, blob) -> read(new StoredFile("Text", blob, text.length), call));
  }

  private static Decision<AttachDocument.Result> read(StoredFile file, AttachDocument call) {
    if (file.size() > Limits.DOCUMENT_BYTES) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A document has at most %d MB. Split it, or save it with smaller pictures.",
          Limits.DOCUMENT_BYTES >> 20);
    }
    String title = Objects.requireNonNullElse(call.title(), file.name()).strip();
    DocumentFormat format =
        Objects.requireNonNullElseGet(call.format(), () -> DocumentFormat.of(file.name()));
    return Decision.run(
        new ReadDocument(file, format), (now, read) -> store(now.manifest(), title, read));
  }

  private static Decision<AttachDocument.Result> store(
      Manifest scene, String title, ReadDocument.Result read) {
    String id =
        "doc-" + BlobHash.of(Json.bytes(List.of(title, read.text()))).hex().substring(0, ID_DIGITS);
    List<Document> others =
        scene.itemsOf(Document.class).filter(other -> !other.id().equals(id)).toList();
    if (others.size() >= Limits.DOCUMENTS
        || others.stream().mapToLong(Document::characters).sum() + read.characters()
            > Limits.CORPUS_CHARACTERS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A scene holds at most %,d documents, with %,d characters in all. Take some away with remove_item.",
          Limits.DOCUMENTS,
          Limits.CORPUS_CHARACTERS);
    }
    var warnings = new ArrayList<String>(read.warnings());
    others.stream()
        .filter(other -> other.title().equals(title))
        .findFirst()
        .ifPresent(
            other ->
                warnings.add(
                    "%s has the same title, and is still searched. If this replaces it, take it away with remove_item."
                        .formatted(other.id())));
    return new Edit(scene)
        .add(
            new ManifestEvent.ItemStored(
                new Document(id, title, read.text(), read.passages(), read.characters())))
        .reply(new AttachDocument.Result(id, title, read.passages(), warnings));
  }
}
