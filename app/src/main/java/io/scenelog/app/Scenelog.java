package io.scenelog.app;

import io.quarkus.runtime.annotations.QuarkusMain;
import io.scenelog.app.bridge.McpCommand;
import io.scenelog.app.command.BackupCommand;
import io.scenelog.app.command.CallCommand;
import io.scenelog.app.command.ExportCommand;
import io.scenelog.app.command.ImportCommand;
import io.scenelog.app.command.LogCommand;
import io.scenelog.app.command.RenderCommand;
import io.scenelog.app.command.RestoreCommand;
import io.scenelog.app.command.TokenCommand;
import io.scenelog.app.command.VerifyCommand;
import io.scenelog.app.reconstruct.ReconstructCommand;
import io.scenelog.app.serve.ServeCommand;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.Installation;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Parses the command line. Only {@code serve} goes on to start Quarkus. */
@QuarkusMain
@Command(
    name = "scenelog",
    description = "A CAD scene server that agents and people share, with every edit on record.",
    mixinStandardHelpOptions = true,
    versionProvider = Scenelog.Version.class,
    scope = ScopeType.INHERIT,
    usageHelpAutoWidth = true,
    sortOptions = false)
public final class Scenelog {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ServeCommand.class,
          McpCommand.class,
          CallCommand.class,
          ImportCommand.class,
          ExportCommand.class,
          LogCommand.class,
          VerifyCommand.class,
          BackupCommand.class,
          RestoreCommand.class,
          ReconstructCommand.class,
          TokenCommand.class,
          RenderCommand.class);

  private Scenelog() {}

  public static void main(String[] arguments) {
    CommandLine line = new CommandLine(new Scenelog());
    commandsFor(arguments).forEach(line::addSubcommand);
    line.setExpandAtFiles(false)
        .setParameterExceptionHandler((mistake, _) -> misused(mistake))
        .setExecutionExceptionHandler((thrown, _, _) -> Exit.explain(thrown));
    System.exit(line.execute(arguments));
  }

  /** Picocli studies each command that it is given, so it gets only the one that was asked for. */
  private static List<Class<?>> commandsFor(String[] arguments) {
    for (Class<?> command : COMMANDS) {
      if (arguments.length > 0
          && command.getAnnotation(Command.class).name().equals(arguments[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int misused(ParameterException mistake) {
    System.err.println("scenelog: " + mistake.getMessage());
    System.err.printf(
        "See '%s --help'.%n", mistake.getCommandLine().getCommandSpec().qualifiedName());
    return Exit.MISUSED;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"scenelog " + Installation.version()};
    }
  }
}
