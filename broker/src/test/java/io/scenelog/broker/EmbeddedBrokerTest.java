package io.scenelog.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedBrokerTest {
  @Test
  void aRestartKeepsTheRecordsAndChangesTheSecret(@TempDir Path home) throws Exception {
    Path folder = home.resolve("a folder");
    Map<String, Object> first;
    try (var broker = EmbeddedBroker.start(folder)) {
      first = Map.copyOf(broker.clientProperties());
      try (var admin = Admin.create(first);
          var producer =
              new KafkaProducer<>(first, new StringSerializer(), new StringSerializer())) {
        admin.createTopics(List.of(new NewTopic("notes", 1, (short) 1))).all().get();
        producer.send(new ProducerRecord<>("notes", "kept")).get();
      }
    }

    try (var broker = EmbeddedBroker.start(folder)) {
      Map<String, Object> second = new HashMap<>(broker.clientProperties());
      try (var consumer =
          new KafkaConsumer<>(second, new StringDeserializer(), new StringDeserializer())) {
        consumer.assign(List.of(new TopicPartition("notes", 0)));
        consumer.seekToBeginning(consumer.assignment());
        assertThat(consumer.poll(Duration.ofSeconds(60)))
            .extracting(ConsumerRecord::value)
            .containsExactly("kept");
      }

      second.put("sasl.jaas.config", first.get("sasl.jaas.config"));
      try (var admin = Admin.create(second)) {
        assertThatThrownBy(() -> admin.listTopics().names().get())
            .hasCauseInstanceOf(SaslAuthenticationException.class);
      }
    }
  }
}
