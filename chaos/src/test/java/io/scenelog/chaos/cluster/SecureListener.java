package io.scenelog.chaos.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Gives each broker one more listener, for SASL over TLS, under a certificate made for the test.
 */
public final class SecureListener {
  private static final String PASSWORD = "for-this-test";

  private final Path keys;
  private final List<String> addresses = new ArrayList<>();

  public SecureListener(Path folder) {
    keys = folder.resolve("broker.p12");
    Compose.output(
        Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
        "-genkeypair",
        "-keyalg",
        "EC",
        "-dname",
        "CN=kafka",
        "-ext",
        "SAN=IP:127.0.0.1",
        "-keystore",
        keys.toString(),
        "-storepass",
        PASSWORD);
  }

  public void addTo(Map<String, String> broker) {
    addresses.add("127.0.0.1:" + Ports.free());
    for (String list : List.of("KAFKA_LISTENERS", "KAFKA_ADVERTISED_LISTENERS")) {
      broker.merge(list, ",SECURE://" + addresses.getLast(), String::concat);
    }
    broker.merge("KAFKA_LISTENER_SECURITY_PROTOCOL_MAP", ",SECURE:SASL_SSL", String::concat);
    broker.put("KAFKA_SSL_KEYSTORE_LOCATION", keys.toString());
    broker.put("KAFKA_SSL_KEYSTORE_PASSWORD", PASSWORD);
  }

  public String addresses() {
    return String.join(",", addresses);
  }

  /**
   * The cluster's own client properties, changed to use this listener and trust its certificate.
   */
  public Map<String, String> clientProperties(LocalCluster cluster) throws IOException {
    var properties = new HashMap<String, String>();
    Path usual =
        Path.of(Objects.requireNonNull(cluster.settings("gateway").get("SCENELOG_KAFKA_CONFIG")));
    Files.readAllLines(usual, UTF_8).stream()
        .map(line -> line.split("=", 2))
        .forEach(pair -> properties.put(pair[0], pair[1]));
    properties.put("bootstrap.servers", addresses());
    properties.put("security.protocol", "SASL_SSL");
    properties.put("ssl.truststore.location", keys.toString());
    properties.put("ssl.truststore.password", PASSWORD);
    return properties;
  }
}
