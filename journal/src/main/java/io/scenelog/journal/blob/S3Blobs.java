package io.scenelog.journal.blob;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.file.BlobHash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Gatherers;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * Blobs as objects in a bucket, with a copy of those in use in a local cache. Endpoint, region and
 * credentials come from the usual AWS settings.
 */
final class S3Blobs implements Blobs {
  /**
   * A cached object stays at least this long after it was put, whatever the cap: twice as long as
   * anyone counts on it.
   */
  private static final Duration CACHED_AT_LEAST = COUNTED_ON.multipliedBy(2);

  /**
   * Time for the largest file on a slow line. A socket's own time-out does not end a write that
   * hangs.
   */
  private static final Duration ONE_TRY = Duration.ofMinutes(10);

  private static final int PUTS_AT_ONCE = 16;

  private final URI address;
  private final String bucket;
  private final String prefix;
  private final FolderBlobs local;
  private final S3Client s3;

  private interface Request<T> {
    T send() throws IOException;
  }

  S3Blobs(URI address, Path localFolder) {
    this(address, localFolder, S3Client.builder());
  }

  S3Blobs(URI address, Path localFolder, S3ClientBuilder client) {
    this.address = address;
    bucket = Objects.requireNonNull(address.getAuthority());
    prefix = (address.getPath() + "/").replaceAll("/+", "/").substring(1);
    local = new FolderBlobs(localFolder);
    s3 =
        client
            .region(Region.of(Objects.requireNonNullElse(System.getenv("AWS_REGION"), "us-east-1")))
            // Stores other than Amazon's seldom have a host name for each bucket, or its newer
            // checksums.
            .forcePathStyle(
                System.getenv("AWS_ENDPOINT_URL") != null
                    || System.getenv("AWS_ENDPOINT_URL_S3") != null)
            .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false))
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
            .overrideConfiguration(settings -> settings.apiCallAttemptTimeout(ONE_TRY))
            .httpClientBuilder(
                UrlConnectionHttpClient.builder()
                    .connectionTimeout(Duration.ofSeconds(2))
                    .socketTimeout(Duration.ofSeconds(15)))
            .build();
  }

  @Override
  public String location() {
    return address + " " + local.location();
  }

  @Override
  public BlobHash put(byte[] content, Keep keep) {
    return upload(local.put(content, Keep.CACHED), keep);
  }

  @Override
  public BlobHash put(InputStream content, Keep keep) {
    return upload(local.put(content, Keep.CACHED), keep);
  }

  @Override
  public List<BlobHash> putAll(List<byte[]> contents, Keep keep) {
    return contents.stream()
        .gather(Gatherers.mapConcurrent(PUTS_AT_ONCE, content -> put(content, keep)))
        .toList();
  }

  @Override
  public Optional<Path> find(BlobHash hash) {
    return local
        .find(hash)
        .or(() -> download(hash, Keep.FOR_EVER))
        .or(() -> download(hash, Keep.CACHED));
  }

  @Override
  public Optional<InputStream> fromStore(BlobHash hash) {
    return ifThere(() -> s3.getObject(get -> get.bucket(bucket).key(key(hash, Keep.FOR_EVER))));
  }

  @Override
  public void remember(BlobHash question, byte[] answer) {
    local.remember(question, answer);
  }

  /** An older answer may name blobs that only this process still has. */
  @Override
  public Optional<byte[]> recall(BlobHash question) {
    long oldest = System.currentTimeMillis() - COUNTED_ON.toMillis();
    return local
        .find(question)
        .filter(answer -> answer.toFile().lastModified() > oldest)
        .flatMap(_ -> local.recall(question));
  }

  @Override
  public void post(String name, byte[] notice) {
    send(
        () ->
            s3.putObject(
                put -> put.bucket(bucket).key(prefix + "notices/" + name),
                RequestBody.fromBytes(notice)));
  }

  @Override
  public Optional<byte[]> posted(String name) {
    return ifThere(
        () ->
            s3.getObjectAsBytes(get -> get.bucket(bucket).key(prefix + "notices/" + name))
                .asByteArray());
  }

  @Override
  public void probe() {
    send(
        () -> {
          try {
            return s3.headBucket(head -> head.bucket(bucket));
          } catch (NoSuchBucketException e) {
            throw new IOException("there is no bucket '" + bucket + "'; create it", e);
          } catch (S3Exception e) {
            // The answer to a HEAD has no body, so the SDK's message says nothing.
            throw new IOException(
                "it answered %d for the bucket '%s'; check the credentials, their right to list the bucket, and AWS_REGION"
                    .formatted(e.statusCode(), bucket),
                e);
          }
        });
  }

  @Override
  public void dropDamagedCopies() {
    local.dropDamagedCopies();
  }

  @Override
  public void trimCache(long capBytes) {
    local.trimCache(capBytes);
    List<S3Object> newestFirst =
        send(
            () ->
                s3
                    .listObjectsV2Paginator(list -> list.bucket(bucket).prefix(prefix + "cache/"))
                    .contents()
                    .stream()
                    .sorted(Comparator.comparing(S3Object::lastModified).reversed())
                    .toList());
    Instant spared = Instant.now().minus(CACHED_AT_LEAST);
    long total = 0;
    for (S3Object object : newestFirst) {
      total += object.size();
      if (total > capBytes && object.lastModified().isBefore(spared)) {
        deleteUnlessPutAgain(object.key(), spared);
      }
    }
  }

  /** A long listing is out of date by its end, and other processes trim too. */
  private void deleteUnlessPutAgain(String key, Instant since) {
    ifThere(() -> s3.headObject(head -> head.bucket(bucket).key(key)).lastModified())
        .filter(put -> put.isBefore(since))
        .ifPresent(_ -> send(() -> s3.deleteObject(delete -> delete.bucket(bucket).key(key))));
  }

  private BlobHash upload(BlobHash hash, Keep keep) {
    // The store checks the content against this, so it never holds a blob that is not its name.
    String checksum = Base64.getEncoder().encodeToString(HexFormat.of().parseHex(hash.hex()));
    send(
        () ->
            s3.putObject(
                put -> put.bucket(bucket).key(key(hash, keep)).checksumSHA256(checksum),
                local.file(hash)));
    return hash;
  }

  private Optional<Path> download(BlobHash hash, Keep keep) {
    return ifThere(
        () ->
            s3.getObject(
                get -> get.bucket(bucket).key(key(hash, keep)),
                (_, content) -> copy(hash, content)));
  }

  /** The SDK tries a broken download again only if it is told that it may. */
  private Path copy(BlobHash hash, InputStream content) {
    try {
      if (local.put(content, Keep.CACHED).equals(hash)) {
        return local.file(hash);
      }
    } catch (UncheckedIOException e) {
      throw RetryableException.create("the blob " + hash + " broke off: " + e.getMessage(), e);
    }
    throw RetryableException.create("the blob " + hash + " came back damaged");
  }

  private static <T> Optional<T> ifThere(Request<T> request) {
    return send(
        () -> {
          try {
            return Optional.of(request.send());
          } catch (NoSuchKeyException e) {
            return Optional.empty();
          }
        });
  }

  private String key(BlobHash hash, Keep keep) {
    return prefix + (keep == Keep.FOR_EVER ? "blobs/" : "cache/") + hash.hex();
  }

  @CanIgnoreReturnValue
  private static <T> T send(Request<T> request) {
    try {
      return request.send();
    } catch (IOException | SdkException e) {
      throw new UncheckedIOException(
          new IOException("The blob store failed: " + e.getMessage(), e));
    }
  }
}
