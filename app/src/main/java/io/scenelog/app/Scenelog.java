package io.scenelog.app;

import io.quarkus.runtime.annotations.QuarkusMain;
import io.scenelog.app.bridge.McpCommand;
import io.scenelog.app.command.BackupCommand;
import io.scenelog.app.command.CallCommand;
import io.scenelog.app.command.CompletionCommand;
import io.scenelog.app.command.ExportCommand;
import io.scenelog.app.command.ImportCommand;
import io.scenelog.app.command.LogCommand;
import io.scenelog.app.command.RenderCommand;
import io.scenelog.app.command.RestoreCommand;
import io.scenelog.app.command.StopCommand;
import io.scenelog.app.command.TokenCommand;
import io.scenelog.app.command.VerifyCommand;
import io.scenelog.app.reconstruct.ReconstructCommand;
import io.scenelog.app.reference.ToolsCommand;
import io.scenelog.app.serve.ServeCommand;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.Installation;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.contracts.Json;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line. Only {@code serve} goes on to start Quarkus. */
@QuarkusMain
@Command(
    name = "scenelog",
    description = "A CAD scene server that agents and people share, with every edit on record.",
    mixinStandardHelpOptions = true,
    versionProvider = Scenelog.Version.class,
    scope = ScopeType.INHERIT,
    usageHelpAutoWidth = true,
    sortOptions = false,
    abbreviateSynopsis = true,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      Exit.DONE + ":Done",
      Exit.FAILED + ":Refused or failed",
      Exit.MISUSED + ":The command line was wrong",
      Exit.TRY_AGAIN + ":The server was away or busy, so the same command may work later"
    },
    footerHeading = "%nExamples:%n",
    footer =
        """
          scenelog serve --demo
          scenelog import arm.step
          scenelog export --help

        In a checkout, ./scenelog also has test, bench, chaos, package and toolchain.\
        """)
public final class Scenelog {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ServeCommand.class,
          StopCommand.class,
          McpCommand.class,
          CallCommand.class,
          ToolsCommand.class,
          ImportCommand.class,
          ExportCommand.class,
          RenderCommand.class,
          ReconstructCommand.class,
          LogCommand.class,
          VerifyCommand.class,
          BackupCommand.class,
          RestoreCommand.class,
          TokenCommand.class,
          CompletionCommand.class);

  private Scenelog() {}

  public static void main(String[] arguments) {
    System.exit(commandLine(commandsFor(arguments)).execute(arguments));
  }

  /** With every command. */
  public static CommandLine commandLine() {
    return commandLine(COMMANDS);
  }

  private static CommandLine commandLine(List<Class<?>> commands) {
    CommandLine line = new CommandLine(new Scenelog());
    commands.forEach(line::addSubcommand);
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(Scenelog::misused)
        .setExecutionExceptionHandler(
            (thrown, command, _) -> failed(thrown, command.getParseResult()));
  }

  /** Picocli studies each command that it is given, so it gets only the one that was asked for. */
  private static List<Class<?>> commandsFor(String[] arguments) {
    if (arguments.length == 0 || arguments[0].equals(CompletionCommand.NAME)) {
      return COMMANDS;
    }
    for (Class<?> command : COMMANDS) {
      if (command.getAnnotation(Command.class).name().equals(arguments[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int misused(ParameterException mistake, String[] arguments) {
    CommandLine command = mistake.getCommandLine();
    if (arguments.length == 0) {
      command.usage(System.err);
      return Exit.MISUSED;
    }
    System.err.println("scenelog: " + mistake.getMessage());
    UnmatchedArgumentException.printSuggestions(mistake, System.err);
    System.err.printf("See '%s --help'.%n", command.getCommandSpec().qualifiedName());
    return Exit.MISUSED;
  }

  private static int failed(Exception thrown, ParseResult given) {
    if (given.hasMatchedOption(JsonOption.NAME)) {
      Exit.failureBehind(thrown)
          .ifPresent(failure -> System.out.println(Json.text(failure.problem())));
    }
    return Exit.explain(thrown);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"scenelog " + Installation.version()};
    }
  }
}
