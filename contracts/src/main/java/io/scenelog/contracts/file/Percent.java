package io.scenelog.contracts.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;

/** Percent-encoding as addresses and headers use it, where a plus is no space. */
public final class Percent {
  private Percent() {}

  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
  }

  public static String encodePath(String path) {
    return encode(path).replace("%2F", "/");
  }

  /** A percent sign that starts no escape stands for itself. */
  public static String decode(String encoded) {
    return URLDecoder.decode(
        encoded.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
