<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gopher</groupId>
    <artifactId>gopher</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gopher-tests</artifactId>

  <dependencies>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-sandbox</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-extension</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
