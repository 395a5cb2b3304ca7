package gopher.packaging.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The browser tests run the real scripts. These follow each text of a small one to its part. */
class ScriptsTest {
  private static final String COMPILED =
      """
      "use strict";
      var main;
      (function() {
        let $rt_meta = Symbol(), jl_Object = self.type("object"), $rt_str = text => self.wrap(text),
          $rt_wrapFunction0 = f => function() { return f(this); },
          count = 0, Drawable = self.type("drawable"), Flat = self.type("flat"),
          unused = () => self.say($rt_s(0)),
          Shape_area = $this => self.say($rt_s(1)),
          Shape_edge = $this => self.say($rt_s(2)),
          Now$lambda$_0_0_run = $this => self.say($rt_s(3)),
          Later$lambda$_0_0_runDeferred = $this => { count++; self.shape.$edge(); self.say($rt_s(4)); };
        function Shape() {}
        function Now$lambda$_0_0() {}
        function Later$lambda$_0_0() {}
        $rt_metadata([
          Drawable, 0, 0, [], 1537, 0, 0, 0,
          Flat, 0, 0, [Drawable], 1537, 0, 0, 0,
          Shape, "Shape", 0, 0, [Flat], 1, 0, 0,
            ["$area", $rt_wrapFunction0(Shape_area), ["$edge"], $rt_wrapFunction0(Shape_edge)],
          Now$lambda$_0_0, 0, 0, [], 1, 0, 0, ["$run", $rt_wrapFunction0(Now$lambda$_0_0_run)],
          Later$lambda$_0_0, 0, 0, [], 1, 0, 0,
            ["$runDeferred", $rt_wrapFunction0(Later$lambda$_0_0_runDeferred)]]);
        $rt_stringPool(["unused", "area", "edge", "now", "later"]);
        let start = () => {
          (self.shape = new Shape).$area();
          self.isInstance(self.shape, Drawable);
          (new Now$lambda$_0_0).$run();
          self.onload = () => { self.work.$runDeferred(); self.say(count); };
          self.work = new Later$lambda$_0_0;
        };
        main = start;
      })();
      """;

  @Test
  void whatOnlyDeferredWorkReachesIsInTheSecondScript() {
    List<String> scripts = Scripts.from(COMPILED);

    assertThat(scripts.get(0))
        .contains("\"area\"", "\"now\"")
        .doesNotContain("\"edge\"", "\"later\"");
    assertThat(scripts.get(1))
        .contains("\"edge\"", "\"later\"")
        .doesNotContain("\"area\"", "\"now\"");
  }

  @Test
  void whatNothingReachesIsLeftOut() {
    assertThat(Scripts.from(COMPILED)).noneMatch(script -> script.contains("unused"));
  }

  @Test
  void aClassDeclaresOnlyTheInterfacesThatAreTestedFor() {
    assertThat(Split.of(TeaVmScript.read(COMPILED)).sources().get(0))
        .contains("$rt_declare(Shape,null,[Drawable],\"Shape\")")
        .doesNotContain("Flat");
  }

  @Test
  void aProgramThatWouldReflectOnItsClassesIsRefused() {
    String reflecting = COMPILED.replace("count++;", "self.say(Shape[$rt_meta].simpleName);");

    assertThatThrownBy(() -> Scripts.from(reflecting)).hasMessageContaining("no .simpleName");
  }

  @Test
  void onlyAVariableThatBothPartsUseAndOneChangesIsGlobal() {
    assertThat(Split.of(TeaVmScript.read(COMPILED)).sources().get(0))
        .startsWith("let count;let $rt_shared;(");
  }

  @Test
  void aProgramWithNoDeferredWorkIsOneScriptWithNoGlobal() {
    assertThat(Scripts.from(COMPILED.replace("runDeferred", "call")))
        .singleElement()
        .asString()
        .startsWith("'use strict';(function(){")
        .contains("\"later\"");
  }

  @Test
  void javaMembersAreRenamedAndTheBrowsersAreNot() {
    assertThat(Scripts.from(COMPILED).get(0)).contains("self.onload").doesNotContain("$area");
  }
}
