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
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle-indexer</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:+UnlockExperimentalVMOptions</argument>
                <argument>-XX:hashCode=2</argument>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-Duser.language=en</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>gopher.bundler.Bundler</argument>
                <argument>gopher.panel.search.Indexer</argument>
                <argument>${project.build.directory}/javascript/indexer.js</argument>
                <argument>${bundle.strict}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
