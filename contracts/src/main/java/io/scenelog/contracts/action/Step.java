package io.scenelog.contracts.action;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An action as it is asked for, with its targets still in words. */
public record Step(
    Action action,
    @Doc(
            "Body ids, whole part names, aliases, groups, sub-assemblies, 'them' (the selection), 'everything', or a carve-out such as 'all of it except the sensors'.")
        @Range(max = Limits.BODIES)
        @Nullable List<String> targets,
    @Doc("Taken out of the targets, or out of everything if there are none.")
        @Range(max = Limits.BODIES)
        @Nullable List<String> except,
    @Doc("A colour in any words, an animation's name, or a callout's text.")
        @Range(max = Limits.NAME_CHARACTERS)
        @Nullable String value,
    @Nullable Params params) {
  public Step {
    boolean aimed = aims(targets, except);
    String name = action.label();
    Refusal.check(
        aimed || except == null || except.isEmpty(),
        "%s has an except, but its targets are empty. Leave targets out to carve out of everything.",
        name);
    Refusal.check(
        aimed || action.targets() != Action.Takes.ALWAYS,
        "%s needs targets, such as a part's name or 'everything'.",
        name);
    Refusal.check(
        !aimed || action.targets() != Action.Takes.NEVER,
        "%s takes no targets. Leave them out.",
        name);
    Refusal.check(
        value == null ? action.value() != Action.Takes.ALWAYS : !value.isBlank(),
        "%s needs a value that is not blank.",
        name);
    Refusal.check(
        value == null || action.value() != Action.Takes.NEVER,
        "%s takes no value. Its params are %s.",
        name,
        action.params());
    if (params != null) {
      Json.tree(params)
          .fieldNames()
          .forEachRemaining(
              given ->
                  Refusal.check(
                      action.params().contains(given),
                      "%s does not take params.%s. Its params are %s.",
                      name,
                      given,
                      action.params()));
    }
  }

  public static Step of(Action action, String... targets) {
    return new Step(action, List.of(targets), null, null, null);
  }

  /** Whether it names any bodies. */
  public boolean aimed() {
    return aims(targets, except);
  }

  private static boolean aims(@Nullable List<String> targets, @Nullable List<String> except) {
    return (targets != null && !targets.isEmpty())
        || (targets == null && except != null && !except.isEmpty());
  }
}
