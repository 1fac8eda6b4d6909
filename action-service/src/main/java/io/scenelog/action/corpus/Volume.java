package io.scenelog.action.corpus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.store.ByteBuffersDirectory;

/**
 * Some passages and their index, which lies on the heap and so needs no closing. A passage's place
 * in the list is its number in the index.
 *
 * @param weight about how many bytes it holds
 */
record Volume(List<SourcedPassage> passages, IndexReader index, int weight) {
  static final String FIELD = "words";

  private static final int BYTES_PER_PASSAGE = 200;
  private static final int BYTES_PER_CHARACTER = 2;

  static Volume of(List<SourcedPassage> passages) {
    var type = new FieldType();
    type.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    var directory = new ByteBuffersDirectory();
    // Merging could reorder the passages.
    var settings = new IndexWriterConfig(Stems.OF_PASSAGES).setMergePolicy(NoMergePolicy.INSTANCE);
    try {
      try (var writer = new IndexWriter(directory, settings)) {
        for (SourcedPassage passage : passages) {
          writer.addDocument(List.of(new Field(FIELD, passage.words(), type)));
        }
      }
      long bytes =
          passages.stream()
              .mapToLong(
                  one ->
                      BYTES_PER_PASSAGE
                          + (long) BYTES_PER_CHARACTER * one.passage().text().length())
              .sum();
      return new Volume(
          passages, DirectoryReader.open(directory), Math.clamp(bytes, 1, Integer.MAX_VALUE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
