<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.scenelog</groupId>
    <artifactId>scenelog</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>action-service</artifactId>
  <description>Grounding, views, operations, publications and the searchable corpus.</description>

  <properties>
    <color.lists>color-name-lists@3.33.2</color.lists>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>journal</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>10.3.2</version>
    </dependency>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.build.directory}/${color.lists}/package/lib/colors</directory>
        <targetPath>io/scenelog/action/color</targetPath>
        <includes>
          <include>html.json</include>
          <include>xkcd.json</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <!-- The published colour names come as an npm package. -->
            <id>fetch-color-names</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>sh</executable>
              <workingDirectory>${project.build.directory}/${color.lists}</workingDirectory>
              <environmentVariables>
                <PATH>${java.home}/../../bin:${env.PATH}</PATH>
              </environmentVariables>
              <arguments>
                <argument>-ec</argument>
                <argument>test -f package/lib/colors/xkcd.json || tar xzf "$(npm pack --loglevel=error --prefer-offline ${color.lists})"</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
