package io.scenelog.gateway.http;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.error.Refusal;
import io.vertx.core.net.HostAndPort;
import java.net.URI;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteTest {
  private final Site site =
      new Site("127.0.0.1", Optional.of(URI.create("https://cad.example:443/")), Optional.empty());

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1:7420,",
    "LOCALHOST:9000, http://localhost:9000",
    "[::1]:7420, http://[::1]:7420",
    "cad.example, https://cad.example",
    "127.0.0.1:7420, https://cad.example"
  })
  void programsAndItsOwnPagesAreLetIn(String host, String origin) {
    assertThatNoException()
        .isThrownBy(() -> site.check(HostAndPort.parseAuthority(host, -1), origin));
  }

  @ParameterizedTest
  @CsvSource({
    "other.example,",
    "localhost.other.example,",
    "other.example, http://other.example",
    "localhost:7420, null",
    "localhost:7420, http://localhost:3000",
    "cad.example, https://cad.example.other.example"
  })
  void otherSitesAreTurnedAway(String host, String origin) {
    assertThatThrownBy(() -> site.check(HostAndPort.parseAuthority(host, -1), origin))
        .isInstanceOf(Refusal.class);
  }
}
