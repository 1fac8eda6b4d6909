package io.scenelog.app.shell;

import io.scenelog.contracts.error.Refusal;
import java.net.URI;

/** A server's address, in the one form that paths can be appended to: no slash at the end. */
public final class Addresses {
  public static final String LOOPBACK = "127.0.0.1";
  public static final int USUAL_PORT = 7420;

  private Addresses() {}

  public static URI of(String host, int port) {
    boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
    return URI.create("http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + port);
  }

  /** An address that the user gave for that option. */
  public static URI checked(String option, URI address) {
    Refusal.check(
        address.getHost() != null
            && ("http".equals(address.getScheme()) || "https".equals(address.getScheme())),
        "%s takes an address such as http://127.0.0.1:7420, not '%s'.",
        option,
        address);
    return URI.create(address.toString().replaceFirst("/+$", ""));
  }

  /** The same, for an address that the viewer's pages are served from, which must be a root. */
  public static URI origin(String option, URI address) {
    URI checked = checked(option, address);
    Refusal.check(
        checked.getRawPath().isEmpty()
            && checked.getRawQuery() == null
            && checked.getRawFragment() == null
            && checked.getRawUserInfo() == null,
        "%s takes only a scheme, a host and a port, such as https://cad.example.com. Scenelog cannot be served under a path, so give it a host name or a port of its own.",
        option);
    return checked;
  }
}
