package io.scenelog.app.command;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Teaches a shell the commands, their options and the tools' names. */
@Command(
    name = CompletionCommand.NAME,
    description =
        "Print a script that makes Tab complete commands, options and tools in bash and zsh.",
    footer =
        """
          eval "$(scenelog completion)"
          scenelog completion > ~/.local/share/bash-completion/completions/scenelog\
        """)
public final class CompletionCommand implements Runnable {
  public static final String NAME = "completion";

  @Spec private CommandSpec command = CommandSpec.create();

  @Override
  public void run() {
    System.out.print(AutoComplete.bash(command.root().name(), command.root().commandLine()));
  }
}
