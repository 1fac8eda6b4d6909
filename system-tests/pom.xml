<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.scenelog</groupId>
    <artifactId>scenelog</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>system-tests</artifactId>
  <description>Tests of the modules together, and of the built server.</description>

  <dependencies>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>app</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <!-- Quarkus's logging complains when it is loaded without Quarkus. -->
        <exclusion>
          <groupId>org.jboss.logmanager</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jboss.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>check</id>
      <build>
        <plugins>
          <!-- The many servers of these tests, and of those after them, start as users' do. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>rehearse</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${project.parent.basedir}/app/src/main/sh/rehearse</executable>
                  <arguments>
                    <argument>${project.parent.basedir}/app/src/main/sh/launch</argument>
                    <argument>${project.parent.basedir}/app/target</argument>
                  </arguments>
                  <outputFile>${project.build.directory}/rehearsal.log</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
