package io.scenelog.journal.kafka;

import java.util.HashMap;
import java.util.Map;

/**
 * How to reach Kafka.
 *
 * @param clientProperties the servers and their security, as every Kafka client takes them
 * @param member this process's static id in consumer groups: the same after a restart, and no other
 *     process's
 */
public record KafkaSettings(
    Map<String, String> clientProperties, String topicPrefix, String member) {
  public KafkaSettings {
    clientProperties = Map.copyOf(clientProperties);
  }

  /** The user's properties, under those that the journal's guarantees rest on. */
  Map<String, Object> with(Map<String, Object> required) {
    var all = new HashMap<String, Object>(clientProperties);
    all.put("enable.metrics.push", false);
    all.put("metric.reporters", "");
    all.putAll(required);
    return all;
  }

  @Override
  public String toString() {
    // The properties may hold a secret.
    return "KafkaSettings[" + topicPrefix + ", " + member + "]";
  }
}
