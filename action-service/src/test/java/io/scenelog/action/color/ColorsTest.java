package io.scenelog.action.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.manifest.Rgba;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColorsTest {
  @Test
  void everyNotationOfOneColourAgrees() {
    for (String same :
        List.of(
            "#639",
            "#663399",
            "663399",
            "#663399FF",
            "RebeccaPurple",
            "rebecca purple",
            "rgb(102, 51, 153)",
            "rgb(40% 20% 60%)",
            "hsl(270, 50%, 40%)",
            "hsla(-90deg 50% 40% / 1)")) {
      assertThat(Colors.resolve(same).toArray())
          .as(same)
          .containsExactly(new double[] {0.4, 0.2, 0.6, 1}, within(1e-9));
    }
    assertThat(Colors.resolve("rgba(0,0,0,.5)").alpha()).isEqualTo(0.5);
  }

  @Test
  void everydayNamesAndFinishesKeepTheirHue() {
    for (String blue :
        List.of(
            "anodised blue",
            "Anodized Blue",
            "blue anodised aluminium",
            "bluish",
            "blue-ish",
            "cornflower",
            "a dusty navy",
            "very dark blue",
            "purplish blue",
            "powder-coated blue",
            "powder blue",
            "kinda bluish",
            "hi-vis blue",
            "gunmetal blue",
            "glossy cobalt finish")) {
      Rgba color = Colors.resolve(blue);
      assertThat(color.blue())
          .as(blue)
          .isGreaterThan(color.red())
          .isGreaterThanOrEqualTo(color.green());
    }
    for (String warm :
        List.of(
            "brass-ish",
            "brassy",
            "polished copper",
            "golden",
            "antique bronze",
            "burnt orange",
            "terracotta",
            "oak")) {
      Rgba color = Colors.resolve(warm);
      assertThat(color.green()).as(warm).isStrictlyBetween(color.blue(), color.red());
    }
    assertThat(Colors.resolve("powder blue")).isNotEqualTo(Colors.resolve("blue"));
  }

  @Test
  void darkIsDarkerAndPaleIsPaler() {
    for (String name :
        List.of(
            "red",
            "green",
            "blue",
            "grey",
            "orange",
            "teal",
            "brass",
            "gunmetal",
            "steel blue",
            "#c04080")) {
      assertThat(lightness(name))
          .as(name)
          .isStrictlyBetween(lightness("dark " + name), lightness("pale " + name));
    }
  }

  @Test
  void nonsenseIsRefused() {
    for (String nonsense :
        List.of(
            "qzxv",
            "dark qzxv",
            "qzxv blue",
            "ish",
            "#12345",
            "rgb(300, 0, 0)",
            "facade",
            "not red",
            "red and blue",
            "very",
            "shiny",
            "tiny",
            "")) {
      assertThatThrownBy(() -> Colors.resolve(nonsense))
          .as(nonsense)
          .hasMessageContaining("is no colour");
    }
  }

  private static double lightness(String name) {
    Rgba color = Colors.resolve(name);
    return color.red() + color.green() + color.blue();
  }
}
