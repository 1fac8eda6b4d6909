package io.scenelog.chaos.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeploymentTest {
  @TempDir Path folder;

  @Test
  void composePublishesOnlyTheGatewayAndHasAccessControlOn() throws IOException {
    var compose = new Compose(folder);
    assertThat(
            compose
                .services()
                .propertyStream()
                .filter(service -> service.getValue().has("ports"))
                .map(Map.Entry::getKey))
        .containsExactly("gateway");
    assertThat(LocalCluster.ROLES)
        .allSatisfy(
            role ->
                assertThat(compose.environment(role))
                    .containsEntry("SCENELOG_ROLES", role)
                    .containsEntry("SCENELOG_AUTH", "true"));
  }

  @Test
  void secretsAreMadeOnceAndDifferBetweenClusters() throws IOException {
    Map<String, String> first = new Compose(folder).secrets();
    assertThat(new Compose(folder).secrets()).isEqualTo(first);
    assertThat(new Compose(folder.resolve("other")).secrets().get("SCENELOG_TOKEN_KEY"))
        .hasSize(64)
        .isNotEqualTo(first.get("SCENELOG_TOKEN_KEY"));
  }

  @Test
  void theKubernetesManifestsGiveEveryRoleADeploymentWithProbesAndLimits() {
    String built =
        new String(
            Compose.output(
                Compose.tool("kubectl"),
                "kustomize",
                Compose.ROOT.resolve("deploy/kubernetes").toString()),
            UTF_8);
    List<String> deployments =
        Pattern.compile("\n---\n")
            .splitAsStream(built)
            .filter(resource -> resource.contains("\nkind: Deployment"))
            .toList();
    assertThat(LocalCluster.ROLES)
        .allSatisfy(
            role ->
                assertThat(deployments)
                    .filteredOn(deployment -> deployment.contains("name: scenelog-" + role + "\n"))
                    .singleElement()
                    .asString()
                    .contains(
                        "readinessProbe",
                        "livenessProbe",
                        "limits",
                        "runAsNonRoot: true",
                        "matchLabels",
                        "component: " + role));
  }
}
