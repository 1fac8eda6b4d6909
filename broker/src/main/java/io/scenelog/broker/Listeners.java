package io.scenelog.broker;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import org.apache.kafka.server.ServerSocketFactory;

/**
 * The broker's two loopback sockets and the secret that both ask for. They are bound before Kafka
 * starts, so nobody can take a port between choosing and using it.
 */
final class Listeners implements ServerSocketFactory {
  static final String CLIENT = "CLIENT";
  static final String CONTROLLER = "CONTROLLER";
  private static final String LOOPBACK = "127.0.0.1";
  private static final int SECRET_BYTES = 32;

  private final ServerSocketChannel client;
  private final ServerSocketChannel controller;
  private final String login;

  Listeners() throws IOException {
    this(0, 0, login());
  }

  private Listeners(int clientPort, int controllerPort, String login) throws IOException {
    client = bind(clientPort);
    controller = bind(controllerPort);
    this.login = login;
  }

  /** The same ports and secret for another broker, so that the clients of this one find it. */
  Listeners again() throws IOException {
    client.close();
    controller.close();
    return new Listeners(client.socket().getLocalPort(), controller.socket().getLocalPort(), login);
  }

  @Override
  public ServerSocketChannel openServerSocket(
      String listener, InetSocketAddress address, int backlog, int receiveBufferBytes) {
    return listener.equals(CONTROLLER) ? controller : client;
  }

  Map<String, String> brokerProperties(int node) {
    return Map.of(
        "listeners",
        CLIENT + "://" + address(client) + "," + CONTROLLER + "://" + address(controller),
        "listener.security.protocol.map",
        CLIENT + ":SASL_PLAINTEXT," + CONTROLLER + ":SASL_PLAINTEXT",
        "inter.broker.listener.name",
        CLIENT,
        "controller.listener.names",
        CONTROLLER,
        "controller.quorum.voters",
        node + "@" + address(controller),
        "sasl.enabled.mechanisms",
        "PLAIN",
        "sasl.mechanism.inter.broker.protocol",
        "PLAIN",
        "sasl.mechanism.controller.protocol",
        "PLAIN",
        "listener.name.client.plain.sasl.jaas.config",
        login,
        "listener.name.controller.plain.sasl.jaas.config",
        login);
  }

  Map<String, String> clientProperties() {
    return Map.of(
        "bootstrap.servers",
        address(client),
        "security.protocol",
        "SASL_PLAINTEXT",
        "sasl.mechanism",
        "PLAIN",
        "sasl.jaas.config",
        login);
  }

  private static ServerSocketChannel bind(int port) throws IOException {
    ServerSocketChannel socket = ServerSocketChannel.open(StandardProtocolFamily.INET);
    socket.configureBlocking(false);
    return socket.bind(new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK), port));
  }

  private static String address(ServerSocketChannel socket) {
    return LOOPBACK + ":" + socket.socket().getLocalPort();
  }

  /** The secret is new at each start and is never written down. */
  private static String login() {
    byte[] random = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(random);
    String secret = HexFormat.of().formatHex(random);
    return "org.apache.kafka.common.security.plain.PlainLoginModule required"
        + " username=\"scenelog\" password=\"%s\" user_scenelog=\"%s\";".formatted(secret, secret);
  }
}
