package io.scenelog.geometry.threemf;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.Percent;
import io.scenelog.geometry.meshfile.Text;
import io.scenelog.geometry.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * The XML entries of a ZIP file. Nothing is unpacked past its stated size, and no entity is read.
 */
final class Archive {
  private final ZipFile zip;
  private final Source source;
  private final Map<String, ZipEntry> entries = new HashMap<>();
  private final XMLInputFactory xml = XMLInputFactory.newDefaultFactory();

  Archive(ZipFile zip, Source source) {
    this.zip = zip;
    this.source = source;
    zip.stream().forEach(entry -> entries.put(key(entry.getName()), entry));
    if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > Limits.UNPACKED_BYTES) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "'%s' unpacks to more than %d MiB, which is the limit. Export fewer or coarser parts.",
          source.name(),
          Limits.UNPACKED_BYTES >> 20);
    }
    xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    xml.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
  }

  /** Names in a package ignore letter case, and are quoted as in a URL. */
  static String key(String path) {
    return Percent.decode(path).replace('\\', '/').replaceFirst("^/", "").toLowerCase(Locale.ROOT);
  }

  boolean has(String path) {
    return entries.containsKey(key(path));
  }

  /** Shows the visitor each element of an entry, as it starts. */
  void visit(String path, Consumer<XMLStreamReader> visitor) {
    ZipEntry entry = entries.get(key(path));
    if (entry == null) {
      throw source.unreadable("is not a whole 3MF file: it lacks '%s'", path);
    }
    try (InputStream in = new Capped(zip.getInputStream(entry), entry.getSize())) {
      XMLStreamReader reader = xml.createXMLStreamReader(in);
      while (reader.hasNext()) {
        switch (reader.next()) {
          case XMLStreamConstants.START_ELEMENT -> visitor.accept(reader);
          case XMLStreamConstants.DTD ->
              throw source.unreadable("has a DOCTYPE in '%s', which 3MF forbids", path);
          default -> {}
        }
      }
    } catch (IOException | XMLStreamException e) {
      throw source.unreadable(
          "is damaged in '%s': %s",
          path, Text.oneLine(String.valueOf(e.getMessage())).replaceFirst("\\.$", ""));
    }
  }

  /** The sizes in an archive are only claims. */
  private static final class Capped extends InputStream {
    private final InputStream in;
    private long left;

    Capped(InputStream in, long size) {
      this.in = in;
      left = size;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      left -= Math.max(count, 0);
      if (left < 0) {
        throw new IOException("it unpacks to more than it claims");
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
