package io.scenelog.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.scenelog.contracts.log.CallId;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.scenelog");
  private static final List<String> SERVICES = List.of("scene", "action", "reconstruct");
  private static final List<String> ROLES =
      Stream.concat(SERVICES.stream(), Stream.of("geometry", "gateway")).toList();

  @Test
  void rolesKnowTheContractsAndTheJournalButNotEachOther() {
    for (String role : ROLES) {
      Stream<String> others =
          Stream.concat(ROLES.stream(), Stream.of("app", "broker"))
              .filter(other -> !other.equals(role));
      noClasses()
          .that()
          .resideInAPackage(packages(Stream.of(role))[0])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(others))
          .allowEmptyShould(true)
          .check(ALL);
    }
  }

  @Test
  void theContractsNeedNoFramework() {
    noClasses()
        .that()
        .resideInAPackage("io.scenelog.contracts..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.scenelog.journal..", "io.quarkus..", "io.vertx..", "org.apache.kafka..")
        .check(ALL);
  }

  @Test
  void onlyTheGeometryWorkerTouchesNativeCode() {
    methods()
        .that()
        .haveModifier(JavaModifier.NATIVE)
        .should()
        .beDeclaredInClassesThat()
        .resideInAPackage("io.scenelog.geometry..")
        .check(ALL);
  }

  @Test
  void servicesHaveNoClockNoRandomnessAndNoKafka() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(SERVICES.stream()))
        .should()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .callMethod(UUID.class, "randomUUID")
        .orShould()
        .callMethod(CallId.class, "next")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(java.util.random.RandomGenerator.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.kafka..")
        .check(ALL);
  }

  private static String[] packages(Stream<String> modules) {
    return modules.map(module -> "io.scenelog." + module + "..").toArray(String[]::new);
  }
}
