package io.scenelog.journal.index;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.StampedLock;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.Checkpoint;
import org.rocksdb.CompressionType;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.NativeLibraryLoader;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Status;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/**
 * JSON values by ordered keys, in RocksDB. A crash loses only the latest writes, never earlier
 * ones, so a checkpoint that survives has with it all that was written before it.
 */
public final class Index implements AutoCloseable {
  /** Raise this when a table or a state changes shape: an index of another layout is rebuilt. */
  private static final int LAYOUT = 1;

  private static final long BUFFER_BYTES = 16L << 20;

  private final RocksDB db;
  private final Runnable afterClose;
  private final WriteOptions unsynced = new WriteOptions();

  /** Shared while in use and exclusive to close, since a closed native store crashes its users. */
  private final StampedLock use = new StampedLock();

  /** A value whose key ends in that number. */
  public record Row<T>(long number, T value) {}

  private interface Access<T> {
    T run() throws RocksDBException;
  }

  private Index(RocksDB db, Runnable afterClose) {
    this.db = db;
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
            .forEach(Index::destroy);
      }
      return new Index(openOrRebuild(folder.resolve(name)), () -> {});
    } catch (IOException | RocksDBException e) {
      throw failed(e);
    }
  }

  /** An empty index that is deleted when it is closed. Another must have been opened before. */
  public static Index scratch() {
    try {
      Path folder = Files.createTempDirectory("scenelog-index");
      return new Index(openOrRebuild(folder), () -> destroy(folder));
    } catch (IOException | RocksDBException e) {
      throw failed(e);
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

  /** Makes a copy that opens as this index is now. It shares the files that never change. */
  void copyTo(Path folder) {
    access(
        () -> {
          try (Checkpoint copier = Checkpoint.create(db)) {
            copier.createCheckpoint(folder.toString());
          }
          return true;
        });
  }

  public void put(Key key, Object value) {
    byte[] json = Json.bytes(value);
    access(
        () -> {
          db.put(unsynced, key.bytes(), json);
          return true;
        });
  }

  public void delete(Key key) {
    access(
        () -> {
          db.delete(unsynced, key.bytes());
          return true;
        });
  }

  /** Writes all or none, and hands them and all earlier writes to the operating system. */
  public void commit(Map<Key, Object> values) {
    access(
        () -> {
          try (var batch = new WriteBatch()) {
            for (Map.Entry<Key, Object> entry : values.entrySet()) {
              batch.put(entry.getKey().bytes(), Json.bytes(entry.getValue()));
            }
            db.write(unsynced, batch);
          }
          db.flushWal(false);
          return true;
        });
  }

  public <T> Optional<T> get(Key key, Class<T> type) {
    return access(() -> Optional.ofNullable(db.get(key.bytes())))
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
    long stamp = use.writeLock();
    try {
      db.close();
      unsynced.close();
      afterClose.run();
    } finally {
      use.unlockWrite(stamp);
    }
  }

  private <T> List<Row<T>> scan(
      Key prefix,
      Consumer<RocksIterator> start,
      Consumer<RocksIterator> step,
      long limit,
      Class<T> type) {
    return access(
        () -> {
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

  private <T> T access(Access<T> access) {
    long stamp = use.readLock();
    try {
      if (!db.isOwningHandle()) {
        throw new Refusal(UNAVAILABLE, "The server is stopping, so nothing changed. Try again.");
      }
      return access.run();
    } catch (RocksDBException e) {
      throw failed(e);
    } finally {
      use.unlockRead(stamp);
    }
  }

  private static RocksDB openOrRebuild(Path folder) throws RocksDBException {
    var tables =
        new BlockBasedTableConfig()
            .setFilterPolicy(new BloomFilter(10))
            .setBlockCache(new LRUCache(BUFFER_BYTES))
            .setCacheIndexAndFilterBlocks(true);
    var options =
        new Options()
            .setCreateIfMissing(true)
            .setTableFormatConfig(tables)
            .setWriteBufferSize(BUFFER_BYTES)
            .setTargetFileSizeBase(BUFFER_BYTES)
            .setCompressionType(CompressionType.LZ4_COMPRESSION)
            .setManualWalFlush(true)
            .setAllowFAllocate(false)
            .setInfoLogLevel(InfoLogLevel.WARN_LEVEL)
            .setKeepLogFileNum(2);
    try {
      return RocksDB.open(options, folder.toString());
    } catch (RocksDBException e) {
      if (e.getStatus() == null || e.getStatus().getCode() != Status.Code.Corruption) {
        throw e;
      }
      destroy(folder);
      return RocksDB.open(options, folder.toString());
    }
  }

  static void destroy(Path folder) {
    try (var options = new Options()) {
      RocksDB.destroyDB(folder.toString(), options);
    } catch (RocksDBException e) {
      throw failed(e);
    }
  }

  private static UncheckedIOException failed(Exception cause) {
    return new UncheckedIOException(
        new IOException("The index failed: " + cause.getMessage(), cause));
  }
}
