package io.scenelog.contracts.authoring;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "describe_parts",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.ACTIONS,
    doc =
        "Confirms names, aliases, descriptions and groups. Actions are grounded on these, and questions answered from them. What is left out stays as it is.")
public record DescribeParts(@Nullable List<PartEntry> parts, @Nullable List<GroupEntry> groups)
    implements AuthoringTool<DescribeParts.Result> {
  public DescribeParts {
    Refusal.check(
        (parts != null && !parts.isEmpty()) || (groups != null && !groups.isEmpty()),
        "Give at least one of parts or groups.");
  }

  public record PartEntry(
      BodyId bodyId,
      @Doc("The display name.") @Nullable String name,
      @Doc("Other names for it; they replace those it had.") @Range(max = Limits.ALIASES)
          @Nullable List<String> aliases,
      @Range(max = Limits.DESCRIPTION_CHARACTERS) @Nullable String description) {
    public PartEntry {
      name = name == null ? null : checked(name);
      aliases = checked(aliases);
    }
  }

  public record GroupEntry(
      @Doc("A group of this name, in any letter case, is changed.") String name,
      @Doc("Other names for it; they replace those it had.") @Range(max = Limits.ALIASES)
          @Nullable List<String> aliases,
      @Doc("All of its members. A new group needs them.") @Nullable List<BodyId> bodyIds,
      @Range(max = Limits.DESCRIPTION_CHARACTERS) @Nullable String description) {
    public GroupEntry {
      name = checked(name);
      aliases = checked(aliases);
    }
  }

  /** All that is now confirmed of the parts and groups that the call named. */
  public record Result(List<PartEntry> parts, List<GroupEntry> groups) {}

  private static @Nullable List<String> checked(@Nullable List<String> names) {
    return names == null ? null : names.stream().map(DescribeParts::checked).distinct().toList();
  }

  static String checked(String name) {
    Refusal.check(
        !name.isBlank() && name.length() <= Limits.NAME_CHARACTERS,
        "A name or alias has 1 to %d characters, and is not blank.",
        Limits.NAME_CHARACTERS);
    return name.strip();
  }
}
