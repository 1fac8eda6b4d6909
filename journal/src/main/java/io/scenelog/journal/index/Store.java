package io.scenelog.journal.index;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.locks.StampedLock;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.Checkpoint;
import org.rocksdb.CompressionType;
import org.rocksdb.IndexType;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/**
 * One RocksDB folder. Every write is handed to the operating system, so a crash loses only the
 * latest ones, and opening it again loses none. That is how it gets over a full disk, after which
 * RocksDB would refuse writes for good.
 */
final class Store implements AutoCloseable {
  private static final long BUFFER_BYTES = 16L << 20;

  private final Path folder;
  private final Options options = options();
  private final WriteOptions unsynced = new WriteOptions();

  /** Shared while in use and exclusive to close, since a closed native store crashes its users. */
  private final StampedLock use = new StampedLock();

  private RocksDB db;
  private volatile boolean failed;
  private boolean closed;

  interface Access<T> {
    T run(RocksDB db) throws RocksDBException;
  }

  /** Starts afresh if the folder holds a broken store. */
  Store(Path folder) {
    this.folder = folder;
    try {
      db = RocksDB.open(options, folder.toString());
    } catch (RocksDBException e) {
      if (e.getStatus() == null || e.getStatus().getCode() != Status.Code.Corruption) {
        throw failure(e);
      }
      destroy(folder);
      db = open();
    }
  }

  /** Writes all or none. An empty value deletes its key. */
  void write(SortedMap<Key, Optional<Object>> values) {
    try (var batch = new WriteBatch()) {
      for (Map.Entry<Key, Optional<Object>> entry : values.entrySet()) {
        if (entry.getValue().isPresent()) {
          batch.put(entry.getKey().bytes(), Json.bytes(entry.getValue().get()));
        } else {
          batch.delete(entry.getKey().bytes());
        }
      }
      access(
          open -> {
            open.write(unsynced, batch);
            return true;
          });
    } catch (RocksDBException e) {
      throw failure(e);
    }
  }

  /** Makes a copy that opens as this store is now. It shares the files that never change. */
  void copyTo(Path copy) {
    access(
        open -> {
          try (Checkpoint copier = Checkpoint.create(open)) {
            copier.createCheckpoint(copy.toString());
          }
          return true;
        });
  }

  <T> T access(Access<T> access) {
    if (failed) {
      reopen();
    }
    long stamp = use.readLock();
    try {
      if (!db.isOwningHandle()) {
        throw new Refusal(UNAVAILABLE, "The index is closed, so nothing changed. Try again.");
      }
      return access.run(db);
    } catch (RocksDBException e) {
      failed = true;
      throw failure(e);
    } finally {
      use.unlockRead(stamp);
    }
  }

  @Override
  public void close() {
    long stamp = use.writeLock();
    try {
      closed = true;
      db.close();
    } finally {
      use.unlockWrite(stamp);
    }
  }

  static void destroy(Path folder) {
    try (var options = new Options()) {
      RocksDB.destroyDB(folder.toString(), options);
    } catch (RocksDBException e) {
      throw failure(e);
    }
  }

  private void reopen() {
    long stamp = use.writeLock();
    try {
      if (failed && !closed) {
        db.close();
        db = open();
        failed = false;
      }
    } finally {
      use.unlockWrite(stamp);
    }
  }

  private RocksDB open() {
    try {
      return RocksDB.open(options, folder.toString());
    } catch (RocksDBException e) {
      throw failure(e);
    }
  }

  private static Options options() {
    // A whole table's filter would not fit a shard of the cache, and be read for every look-up.
    var tables =
        new BlockBasedTableConfig()
            .setFilterPolicy(new BloomFilter(10))
            .setIndexType(IndexType.kTwoLevelIndexSearch)
            .setPartitionFilters(true)
            .setBlockSize(16 << 10)
            .setBlockCache(new LRUCache(BUFFER_BYTES))
            .setCacheIndexAndFilterBlocks(true);
    return new Options()
        .setCreateIfMissing(true)
        .setTableFormatConfig(tables)
        .setWriteBufferSize(BUFFER_BYTES)
        .setTargetFileSizeBase(BUFFER_BYTES)
        .setLevel0FileNumCompactionTrigger(8)
        .setCompressionType(CompressionType.LZ4_COMPRESSION)
        // A lone writer inserts each key of a sorted batch from where the last one went.
        .setAllowConcurrentMemtableWrite(false)
        .setAllowFAllocate(false)
        .setInfoLogLevel(InfoLogLevel.WARN_LEVEL)
        .setKeepLogFileNum(2);
  }

  private static UncheckedIOException failure(RocksDBException cause) {
    return new UncheckedIOException(
        new IOException("The index failed: " + cause.getMessage(), cause));
  }
}
