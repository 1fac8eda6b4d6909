package io.scenelog.app.command;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;

import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.app.shell.TokenKey;
import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.gateway.access.AccessRole;
import io.scenelog.gateway.access.Grant;
import io.scenelog.gateway.access.Tokens;
import io.scenelog.gateway.call.Caller;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Signs a token. It needs the key, and no running server. */
@Command(
    name = "token",
    description = "Print a bearer token for a server that runs with --auth.",
    footer =
        """
          scenelog token ana --role editor
          scenelog token ben --role viewer --scene 'robot-*' --expires 12h\
        """)
public final class TokenCommand implements Callable<Integer> {
  private static final Pattern LIFETIME = Pattern.compile("([0-9]{1,6})([smhd])");
  private static final Map<String, ChronoUnit> UNITS =
      Map.of(
          "s",
          ChronoUnit.SECONDS,
          "m",
          ChronoUnit.MINUTES,
          "h",
          ChronoUnit.HOURS,
          "d",
          ChronoUnit.DAYS);

  @Parameters(paramLabel = "NAME", description = "Who it is for: their name in the history.")
  private String name = "";

  @Option(
      names = "--role",
      paramLabel = "ROLE",
      required = true,
      description = "viewer, editor or admin.")
  private String role = "";

  @Option(
      names = "--scene",
      paramLabel = "GLOB",
      description = "Only scenes that match, such as 'robot-*'. May be given many times.")
  private List<String> scenes = new ArrayList<>();

  @Option(
      names = "--expires",
      paramLabel = "TIME",
      description = "How long it lasts, such as 90m, 12h or 30d (30d).")
  private String lifetime = "30d";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "The data folder whose key signs it (SCENELOG_DATA). SCENELOG_TOKEN_KEY takes its place.")
  private Path data = UserFolders.data();

  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() throws IOException {
    Matcher time = LIFETIME.matcher(lifetime);
    Refusal.check(time.matches(), "--expires is a number and one of s, m, h and d, such as 12h.");
    Instant expires = Instant.now().plus(Long.parseLong(time.group(1)), UNITS.get(time.group(2)));
    AccessRole granted =
        Arrays.stream(AccessRole.values())
            .filter(known -> known.label().equals(role))
            .findFirst()
            .orElseThrow(() -> new Refusal(INVALID_ARGUMENT, "--role is viewer, editor or admin."));
    Refusal.check(
        Visitor.of(name).isEmpty(), "That name is kept for the visitors of published links.");
    String token =
        new Tokens(TokenKey.of(data)).issue(new Caller(name, new Grant(granted, scenes, expires)));
    System.out.println(
        json.given() ? Json.text(Map.of("token", token, "expires", expires.toString())) : token);
    return Exit.DONE;
  }
}
