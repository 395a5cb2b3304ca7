<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gopher</groupId>
    <artifactId>gopher</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gopher-panel</artifactId>

  <properties>
    <bundle.mainClass>gopher.panel.Panel</bundle.mainClass>
    <bundle.file>panel.js</bundle.file>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-browser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gopher</groupId>
      <artifactId>gopher-bundler</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>web-libs</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/web-libs</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>dompurify</artifactId>
                  <version>3.3.3</version>
                  <includes>**/dist/purify.min.js</includes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
