package io.scenelog.chaos;

import io.scenelog.chaos.agent.Agent;
import io.scenelog.chaos.agent.Audience;
import io.scenelog.chaos.agent.Gateways;
import io.scenelog.chaos.agent.Observation;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.history.GetHistory;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Holds the cluster, once it is quiet, to what its clients were told. */
final class Audit {
  private static final String CHECKER = "checker";

  private Audit() {}

  static List<String> wrongs(Gateways gateways, List<Observation> observations, Audience audience)
      throws InterruptedException {
    var wrongs = new ArrayList<String>();
    Map<String, List<Observation>> scenes =
        observations.stream()
            .collect(
                Collectors.groupingBy(
                    Observation::scene, TreeMap::new, Collectors.toCollection(ArrayList::new)));
    for (Map.Entry<String, List<Observation>> scene : scenes.entrySet()) {
      Observation last = new Agent(gateways, scene.getKey(), CHECKER, 0, 0).read();
      scene.getValue().add(last);
      wrongs.addAll(audience.complaints(last));
      wrongs.addAll(Checker.check(scene.getValue(), recorded(gateways, scene.getKey())));
    }
    for (URI gateway : gateways.all()) {
      Gateways.Answer verdict = gateways.verify(gateway);
      if (verdict.status() != HttpURLConnection.HTTP_OK) {
        wrongs.add("replay does not equal live at " + gateway + ": " + verdict.body());
      }
    }
    return wrongs;
  }

  private static List<Checker.Recorded> recorded(Gateways gateways, String scene)
      throws InterruptedException {
    var calls = new ArrayList<Checker.Recorded>();
    var query = new HashMap<String, Object>(Map.of("writesOnly", true, "limit", 1_000));
    while (true) {
      GetHistory.Result page =
          Json.read(
              gateways.call(CHECKER, scene, "get_history", query).succeeded(),
              GetHistory.Result.class);
      page.calls().stream()
          .map(
              call ->
                  new Checker.Recorded(
                      call.callId().value(),
                      call.version(),
                      call.edited(),
                      call.tool().equals("run_actions")
                          && call.status().equals("ok")
                          && call.repeats() == null))
          .forEach(calls::add);
      if (page.nextCursor() == null) {
        return calls;
      }
      query.put("cursor", page.nextCursor());
    }
  }
}
