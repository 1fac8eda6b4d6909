package io.scenelog.gateway.http;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.gateway.access.Gate;

/** The {@code WWW-Authenticate} header, as RFC 6750 and MCP's authorization have it. */
final class Challenge {
  private Challenge() {}

  /** It names the scopes to ask for, or a client would ask for an admin's too. */
  static String to(Failure refused, boolean tokenSent, String address) {
    String error =
        refused.code() == ErrorCode.FORBIDDEN
            ? "error=\"insufficient_scope\", "
            : tokenSent ? "error=\"invalid_token\", " : "";
    return "Bearer %sscope=\"%s\", resource_metadata=\"%s%s/mcp\""
        .formatted(error, String.join(" ", Gate.USUAL_SCOPES), address, Site.RESOURCE_METADATA);
  }
}
