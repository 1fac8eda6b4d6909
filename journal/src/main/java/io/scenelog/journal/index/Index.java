package io.scenelog.journal.index;

import io.scenelog.contracts.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.rocksdb.NativeLibraryLoader;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksIterator;

/**
 * JSON values by ordered keys. A crash loses only the latest writes, never earlier ones, so a
 * checkpoint that survives has with it all that was written before it.
 */
public final class Index implements AutoCloseable {
  /** Raise this when a table or a state changes shape: an index of another layout is rebuilt. */
  private static final int LAYOUT = 2;

  private final Store store;
  private final BiConsumer<Key, Optional<Object>> write;
  private final Runnable beforeRead;
  private final Runnable afterClose;

  /** A value whose key ends in that number. */
  public record Row<T>(long number, T value) {}

  private Index(
      Store store,
      BiConsumer<Key, Optional<Object>> write,
      Runnable beforeRead,
      Runnable afterClose) {
    this.store = store;
    this.write = write;
    this.beforeRead = beforeRead;
    this.afterClose = afterClose;
  }

  /**
   * Opens the index of one journal, and starts afresh if the folder holds another's, or a broken
   * one.
   */
  public static Index open(Path folder, String journalId) {
    String name = nameFor(journalId);
    try {
      loadLibrary(folder);
      try (Stream<Path> others = Files.list(folder)) {
        others
            .filter(Files::isDirectory)
            .filter(path -> !path.endsWith(name))
            .forEach(Store::destroy);
      }
      return in(folder.resolve(name), () -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An empty index that is deleted when it is closed. Another must have been opened before. */
  public static Index scratch() {
    try {
      Path folder = Files.createTempDirectory("scenelog-index");
      return in(folder, () -> Store.destroy(folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Loads RocksDB ahead of {@link #open}. Unpacked here under a fixed name, it leaves no litter
   * after a kill.
   */
  public static void loadLibrary(Path folder) throws IOException {
    NativeLibraryLoader.getInstance().loadLibrary(Files.createDirectories(folder).toString());
    RocksDB.loadLibrary();
  }

  static String nameFor(String journalId) {
    return "layout-" + LAYOUT + "-" + journalId;
  }

  void copyTo(Path folder) {
    store.copyTo(folder);
  }

  /** The same index, with something done before each read. */
  Index readAfter(Runnable preparation) {
    return new Index(store, write, preparation, afterClose);
  }

  /**
   * Gathers writes, which costs far less than making each. They are written all or none, unless the
   * work reads between them.
   */
  public void batch(Consumer<Index> work) {
    var held = new TreeMap<Key, Optional<Object>>();
    Runnable flush =
        () -> {
          if (!held.isEmpty()) {
            store.write(held);
            held.clear();
          }
        };
    work.accept(new Index(store, held::put, flush, afterClose));
    flush.run();
  }

  public void put(Key key, Object value) {
    write.accept(key, Optional.of(value));
  }

  public void delete(Key key) {
    write.accept(key, Optional.empty());
  }

  public <T> Optional<T> get(Key key, Class<T> type) {
    beforeRead.run();
    return store
        .access(db -> Optional.ofNullable(db.get(key.bytes())))
        .map(json -> Json.read(json, type));
  }

  /** Every value whose key starts with the prefix. */
  public <T> List<T> all(Key prefix, Class<T> type) {
    return first(prefix, Long.MAX_VALUE, type);
  }

  /** The first values whose keys start with the prefix. */
  public <T> List<T> first(Key prefix, long limit, Class<T> type) {
    return scan(prefix, rows -> rows.seek(prefix.bytes()), RocksIterator::next, limit, type)
        .stream()
        .map(Row::value)
        .toList();
  }

  /** The values under the prefix and a number, from that number upwards. */
  public <T> List<Row<T>> ascending(Key prefix, long from, long limit, Class<T> type) {
    return scan(
        prefix, rows -> rows.seek(prefix.and(from).bytes()), RocksIterator::next, limit, type);
  }

  /** The values under the prefix and a number, from that number downwards. */
  public <T> List<Row<T>> descending(Key prefix, long from, long limit, Class<T> type) {
    return scan(
        prefix,
        rows -> rows.seekForPrev(prefix.and(from).bytes()),
        RocksIterator::prev,
        limit,
        type);
  }

  @Override
  public void close() {
    store.close();
    afterClose.run();
  }

  private static Index in(Path folder, Runnable afterClose) {
    var store = new Store(folder);
    return new Index(
        store,
        (key, value) -> store.write(new TreeMap<>(Map.of(key, value))),
        () -> {},
        afterClose);
  }

  private <T> List<Row<T>> scan(
      Key prefix,
      Consumer<RocksIterator> start,
      Consumer<RocksIterator> step,
      long limit,
      Class<T> type) {
    beforeRead.run();
    return store.access(
        db -> {
          var found = new ArrayList<Row<T>>();
          try (RocksIterator rows = db.newIterator()) {
            for (start.accept(rows);
                found.size() < limit && rows.isValid() && prefix.begins(rows.key());
                step.accept(rows)) {
              byte[] key = rows.key();
              found.add(
                  new Row<>(
                      ByteBuffer.wrap(key).getLong(key.length - Long.BYTES),
                      Json.read(rows.value(), type)));
            }
            rows.status();
          }
          return found;
        });
  }
}
