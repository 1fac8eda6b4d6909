<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.scenelog</groupId>
    <artifactId>scenelog</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>app</artifactId>
  <description>The command line and the wiring of roles.</description>

  <dependencies>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>broker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>gateway</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>scene-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.scenelog</groupId>
      <artifactId>geometry-worker</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
