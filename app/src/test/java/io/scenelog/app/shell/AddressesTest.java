package io.scenelog.app.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class AddressesTest {
  @Test
  void aPublicAddressIsARootAndNothingMore() {
    assertThat(Addresses.origin("--public-url", URI.create("https://cad.example:8443/")))
        .hasToString("https://cad.example:8443");
    for (String more : List.of("/scenelog", "/a/", "?a=1", "/#a")) {
      assertThatThrownBy(
              () -> Addresses.origin("--public-url", URI.create("https://cad.example" + more)))
          .hasMessageContaining("cannot be served under a path");
    }
  }
}
